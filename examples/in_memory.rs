//! Ranks rows that are held in memory, and explains one of them.

use placings::{Rules, Table};

const RULES: &str = r#"
[rank]
by = "time asc"

[award]
tiers = [{ name = "Final", top = 2 }]
"#;

fn main() -> Result<(), placings::Error> {
    let table = Table::from_rows(["name", "time"], [["Ada", "1:02.31"], ["Bo", "59.80"], ["Cy", "1:02.35"]])?;
    let results = Rules::parse("heat", RULES)?.apply(&table)?;
    for row in results.rows() {
        println!("{}", row.join("\t"));
    }
    for explanation in results.explain("Cy")? {
        println!("\n{explanation}");
    }
    Ok(())
}
