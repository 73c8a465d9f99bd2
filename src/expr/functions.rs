//! The signature of every function, and of the operators that behave like one.

use super::fold::Aggregate;
use super::signature::Body::{self, Countback, Fold, Mean, Scalar};
use super::signature::Gap::{AnyValue, Argument, Decimals, IsAcross, Nth, Values};
use super::signature::Param::{self, *};
use super::signature::Takes::{self, *};
use super::signature::{Returns, Signature};
use super::statistic::Statistic;
use super::{lookup, phrases, scalar, texts};

const fn function(example: &'static str, takes: Takes, returns: Returns, body: Body) -> Signature {
    // `if` and the words of logic keep this, since a reason tells the facts that they rest on.
    Signature { example, takes, returns, body, in_words: |_| say!("name-worked-out") }
}

#[rustfmt::skip]
static FUNCTIONS: &[Signature] = &[
    function("if(condition, value, otherwise)", Branches, Returns::Alike, Scalar(scalar::first_true)),
    function("sum(p1..p6)", List(&[], Amount), Returns::Alike, Fold(Aggregate::Sum))
        .in_words(|gap| say!("function-sum", values = gap(Values))),
    function("mean(p1..p6)", List(&[], Amount), Returns::Alike, Mean)
        .in_words(|gap| say!("function-mean", values = gap(Values), across = gap(IsAcross))),
    function("min(p1..p6)", List(&[], Ordered), Returns::Alike, Fold(Aggregate::Min))
        .in_words(|gap| say!("function-min", values = gap(Values), across = gap(IsAcross))),
    function("max(p1..p6)", List(&[], Ordered), Returns::Alike, Fold(Aggregate::Max))
        .in_words(|gap| say!("function-max", values = gap(Values), across = gap(IsAcross))),
    function("count(p1..p6)", List(&[], Counted), Returns::Number, Fold(Aggregate::Sum))
        .in_words(|gap| say!("function-count", values = gap(Values))),
    function("count_blank(p1..p6)", List(&[], Any), Returns::Number, Scalar(scalar::count_blank))
        .in_words(|gap| say!("function-count-blank", values = gap(Values))),
    function("sum_highest(4, p1..p6)", List(&[Count], Amount), Returns::Alike, Fold(Aggregate::SumHighest))
        .in_words(|gap| {
            say!("function-sum-highest", count = gap(Argument(0)), values = gap(Values), across = gap(IsAcross))
        }),
    function("sum_lowest(4, p1..p6)", List(&[Count], Amount), Returns::Alike, Fold(Aggregate::SumLowest))
        .in_words(|gap| {
            say!("function-sum-lowest", count = gap(Argument(0)), values = gap(Values), across = gap(IsAcross))
        }),
    function("highest(2, p1..p6)", List(&[Count], Ordered), Returns::Alike, Fold(Aggregate::Highest))
        .in_words(|gap| say!("function-highest", nth = gap(Nth), values = gap(Values), across = gap(IsAcross))),
    function("lowest(2, p1..p6)", List(&[Count], Ordered), Returns::Alike, Fold(Aggregate::Lowest))
        .in_words(|gap| say!("function-lowest", nth = gap(Nth), values = gap(Values), across = gap(IsAcross))),
    function("countback(r1..r6)", List(&[], Ordered), Returns::Alike, Countback)
        .in_words(|_| say!("function-countback")),
    function("round(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::round))
        .in_words(|gap| say!("function-round", value = gap(Argument(0)), places = gap(Decimals))),
    function("floor(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::floor))
        .in_words(|gap| say!("function-floor", value = gap(Argument(0)), places = gap(Decimals))),
    function("ceil(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::ceil))
        .in_words(|gap| say!("function-ceil", value = gap(Argument(0)), places = gap(Decimals))),
    function("abs(score)", Just(&[Amount]), Returns::Alike, Scalar(scalar::abs))
        .in_words(|gap| say!("function-abs", value = gap(Argument(0)))),
    function("coalesce(resit, score, 0)", List(&[], Alike), Returns::Alike, Scalar(scalar::coalesce))
        .in_words(|gap| gap(Argument(0))),
    function("contains(name, 'test')", List(&[Written], Written), Returns::Flag, Scalar(scalar::contains))
        .in_words(|gap| say!("function-contains", value = gap(Argument(0)), part = gap(AnyValue))),
    function("years(born, '2026-03-04')", Just(&[Date, Date]), Returns::Number, Scalar(scalar::years))
        .in_words(|gap| say!("function-years", from = gap(Argument(0)), to = gap(Argument(1)))),
    function("draw('announced seed', id)", Just(&[Written, Written]), Returns::Number, Scalar(scalar::draw))
        .in_words(|_| say!("function-draw")),
    function("band(age, 0, 'Under 20', 20, '20-39', 40, '40+')", Bands, Returns::Alike, Body::Band)
        .in_words(|gap| say!("function-band", value = gap(Argument(0)))),
    function("choose(rank, 10, 6, 4)", List(&[Whole], Alike), Returns::Alike, Scalar(lookup::choose))
        .in_words(|gap| say!("function-choose", value = gap(Argument(0)))),
    function("by_place(rank, 500, 300, 100)", List(&[Param::Ranking], Amount), Returns::Alike, Scalar(lookup::by_place))
        .in_words(|gap| say!("function-by-place", value = gap(Argument(0)))),
    function("median(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::Median))
        .in_words(|gap| say!("function-median", values = gap(Values))),
    function("stdev(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::SampleDeviation))
        .in_words(|gap| say!("function-deviation", values = gap(Values))),
    function("stdevp(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::Deviation))
        .in_words(|gap| say!("function-deviation", values = gap(Values))),
    function("standard(mark within subject)", Just(&[Amount]), Returns::Number, Body::Standard),
    function("row()", Just(&[]), Returns::Number, Body::RowNumber).in_words(|_| say!("function-row")),
    function("mean_trimmed(1, j1..j5)", List(&[Whole], Amount), Returns::Alike, Body::Statistic(Statistic::TrimmedMean))
        .in_words(|gap| say!("function-mean-trimmed", count = gap(Argument(0)), values = gap(Values))),
    function("first(name within team)", List(&[], Alike), Returns::Alike, Body::Statistic(Statistic::First))
        .in_words(|gap| say!("function-first", values = gap(Values), across = gap(IsAcross))),
    function("list(name within team)", List(&[], Written), Returns::Text, Body::Listing)
        .in_words(|gap| say!("function-list", values = gap(Values))),
    function("opponent(goals)", Just(&[Alike]), Returns::Alike, Body::Opponent)
        .in_words(|gap| say!("function-opponent", value = gap(Argument(0)))),
    function("head_to_head(points)", Just(&[Amount]), Returns::Alike, Body::HeadToHead)
        .in_words(|gap| say!("function-head-to-head", value = gap(Argument(0)))),
    function("sqrt(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::sqrt))
        .in_words(|gap| say!("function-sqrt", value = gap(Argument(0)))),
    function("power(score, 1.5)", Just(&[Amount, Amount]), Returns::Number, Scalar(scalar::power))
        .in_words(|gap| say!("function-power", value = gap(Argument(0)), power = gap(Argument(1)))),
    function("ln(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::ln))
        .in_words(|gap| say!("function-ln", value = gap(Argument(0)))),
    function("log10(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::log10))
        .in_words(|gap| say!("function-log10", value = gap(Argument(0)))),
    function("ordinal(rank)", Just(&[Whole]), Returns::Text, Body::Text(texts::ordinal))
        .in_words(|gap| say!("function-ordinal", value = gap(Argument(0)))),
    function("piece(mark, '-', 1)", Just(&[Written, Written, Count]), Returns::Text, Body::Text(texts::piece))
        .in_words(|gap| say!("function-piece", value = gap(Argument(0)), number = gap(Argument(2)))),
    function("without(event, 'boys', 'girls')", List(&[Written], Written), Returns::Text, Body::Text(phrases::without))
        .in_words(|gap| say!("function-without", value = gap(Argument(0)))),
    function("to_number(piece(mark, '-', 1))", Just(&[Written]), Returns::Number, Scalar(texts::to_number))
        .in_words(|gap| say!("function-to-number", value = gap(Argument(0)))),
    function("to_time(piece(result, ' ', 1))", Just(&[Written]), Returns::Time, Scalar(texts::to_time))
        .in_words(|gap| say!("function-to-time", value = gap(Argument(0)))),
];

pub static OR: Signature = function("or", List(&[], Condition), Returns::Flag, Scalar(scalar::any));
pub static AND: Signature = function("and", List(&[], Condition), Returns::Flag, Scalar(scalar::all));
pub static NOT: Signature = function("not", Just(&[Condition]), Returns::Flag, Scalar(scalar::not));
pub static IS_BLANK: Signature = function("is blank", Just(&[Any]), Returns::Flag, Scalar(scalar::is_blank));
pub static JOIN: Signature = function("&", List(&[], Written), Returns::Text, Body::Text(texts::join))
    .in_words(|gap| say!("function-join", values = gap(Values)));
pub static NEGATE: Signature = function("-", Just(&[Amount]), Returns::Alike, Scalar(scalar::negate))
    .in_words(|gap| say!("function-negate", value = gap(Argument(0))));

/// A countback whose key has a condition after its direction.
pub static COUNTBACK_IF: Signature = function("countback", List(&[Condition], Ordered), Returns::Alike, Countback)
    .in_words(|_| say!("function-countback"));

/// What a call of `standard` is bound as.
pub static STANDARD_SCORE: Signature =
    function("standard", Just(&[Amount; 3]), Returns::Number, Scalar(scalar::standard_score)).in_words(|gap| {
        say!("function-standard", value = gap(Argument(0)), mean = gap(Argument(1)), deviation = gap(Argument(2)))
    });

pub fn names() -> Vec<&'static str> {
    FUNCTIONS.iter().map(Signature::name).collect()
}

pub fn function_examples() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|function| function.example)
}

pub fn named(name: &str) -> Option<&'static Signature> {
    FUNCTIONS.iter().find(|function| function.name().eq_ignore_ascii_case(name))
}
