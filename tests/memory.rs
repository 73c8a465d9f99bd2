//! What things cost in memory. It is counted for the whole process, so these run one after another in one test.

use placings::{Format, ReadOptions, Results, Rules, Table, WriteOptions};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The outcome, and the most bytes that it took at any time.
fn cost<T>(work: impl FnOnce() -> T) -> (T, usize) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    (work(), HEAP.peak_usage().saturating_sub(before))
}

fn run(rules: &str, table: &[u8]) -> Results {
    let rules = Rules::parse("rules", rules).unwrap();
    rules.apply(&Table::from_reader("table", table, &rules, &ReadOptions::default()).unwrap()).unwrap()
}

fn far_cells_cost_nothing() {
    let with_note_at = |row, column| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook
            .add_worksheet()
            .write(0, 0, "score")
            .unwrap()
            .write(1, 0, 9)
            .unwrap()
            .write(row, column, "note")
            .unwrap();
        let bytes = workbook.save_to_buffer().unwrap();
        cost(|| assert_eq!(run("[rank]\nby = 'score desc'", &bytes).row_count(), 1)).1
    };
    let (near, far) = (with_note_at(3, 3), with_note_at(1_048_575, 16_383));
    // One row may be as wide as the sheet, but nothing may grow with the rows between.
    assert!(far < near + (2 << 20), "{near} bytes, and then {far}");
}

fn entrants(count: usize) -> Vec<u8> {
    let rows = String::from_iter((0..count).map(|row| format!("e{row},{},{}\n", row % 7, row * 37 % 1000)));
    format!("id,class,score\n{rows}").into_bytes()
}

const AWARD: &str = "[award]\ntiers = [{ name = 'A', top = '5%' }, { name = 'B', top = '30%' }, { name = 'C' }]";

fn a_further_explanation_costs_the_same_in_any_table() {
    let rules =
        format!("[columns]\nbest = 'max(score within class)'\n[rank]\nby = 'score desc'\nwithin = 'class'\n{AWARD}");
    let results = run(&rules, &entrants(30_000));
    let explain = |at| {
        (results.explain_source_row(results.source_row(at).unwrap()).unwrap(), results.explain_published(at).unwrap())
    };
    explain(0);
    for at in [1, 9000, 29_999] {
        // That is less than a byte for each row of the table.
        let bytes = cost(|| explain(at)).1;
        assert!(bytes < 30_000, "{bytes}");
    }
}

fn cutoffs_are_written_as_they_are_made() {
    let rules = format!("[rank]\nby = 'score desc'\nwithin = 'id'\n{AWARD}");
    let (results, to_run) = cost(|| run(&rules, &entrants(60_000)));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let write = || results.cutoffs().write(std::io::sink(), &WriteOptions::new(Format::Csv)).unwrap();
    let ((), to_write) = cost(|| one_thread.install(write));
    assert!(to_write < to_run / 4, "{to_run} bytes to run, and {to_write} to write");
}

#[test]
fn memory() {
    far_cells_cost_nothing();
    a_further_explanation_costs_the_same_in_any_table();
    cutoffs_are_written_as_they_are_made();
}
