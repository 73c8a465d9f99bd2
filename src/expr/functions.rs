//! The signature of every function, and of the operators that behave like one.

use super::fold::Aggregate;
use super::signature::Body::{self, Countback, Fold, Mean, Scalar};
use super::signature::Param::{self, *};
use super::signature::Takes::{self, *};
use super::signature::{Returns, Signature};
use super::statistic::Statistic;
use super::{lookup, scalar, texts};

const fn function(example: &'static str, takes: Takes, returns: Returns, body: Body) -> Signature {
    Signature { example, takes, returns, body, in_words: "" }
}

#[rustfmt::skip]
static FUNCTIONS: &[Signature] = &[
    function("if(condition, value, otherwise)", Branches, Returns::Alike, Scalar(scalar::first_true)),
    function("sum(p1..p6)", List(&[], Amount), Returns::Alike, Fold(Aggregate::Sum))
        .in_words("the sum of {..}"),
    function("mean(p1..p6)", List(&[], Amount), Returns::Alike, Mean)
        .in_words("the average {of}{..}"),
    function("min(p1..p6)", List(&[], Ordered), Returns::Alike, Fold(Aggregate::Min))
        .in_words("the lowest {of}{..}"),
    function("max(p1..p6)", List(&[], Ordered), Returns::Alike, Fold(Aggregate::Max))
        .in_words("the highest {of}{..}"),
    function("count(p1..p6)", List(&[], Counted), Returns::Number, Fold(Aggregate::Sum))
        .in_words("the number of results among {..}"),
    function("sum_highest(4, p1..p6)", List(&[Count], Amount), Returns::Alike, Fold(Aggregate::SumHighest))
        .in_words("the sum of the {0} highest {of}{..}"),
    function("sum_lowest(4, p1..p6)", List(&[Count], Amount), Returns::Alike, Fold(Aggregate::SumLowest))
        .in_words("the sum of the {0} lowest {of}{..}"),
    function("highest(2, p1..p6)", List(&[Count], Ordered), Returns::Alike, Fold(Aggregate::Highest))
        .in_words("the {0th} highest {of}{..}"),
    function("lowest(2, p1..p6)", List(&[Count], Ordered), Returns::Alike, Fold(Aggregate::Lowest))
        .in_words("the {0th} lowest {of}{..}"),
    function("countback(r1..r6)", List(&[], Ordered), Returns::Alike, Countback)
        .in_words("countback"),
    function("round(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::round))
        .in_words("{0} rounded{places}"),
    function("floor(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::floor))
        .in_words("{0} rounded down{places}"),
    function("ceil(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::ceil))
        .in_words("{0} rounded up{places}"),
    function("abs(score)", Just(&[Amount]), Returns::Alike, Scalar(scalar::abs))
        .in_words("{0} without its sign"),
    function("coalesce(resit, score, 0)", List(&[], Alike), Returns::Alike, Scalar(scalar::coalesce))
        .in_words("{0}"),
    function("contains(name, 'test')", Just(&[Written, Written]), Returns::Flag, Scalar(scalar::contains))
        .in_words("{0} contains {1}"),
    function("years(born, '2026-03-04')", Just(&[Date, Date]), Returns::Number, Scalar(scalar::years))
        .in_words("the number of whole years from {0} to {1}"),
    function("draw('announced seed', id)", Just(&[Written, Written]), Returns::Number, Scalar(scalar::draw))
        .in_words("the lottery number"),
    function("band(age, 0, 'Under 20', 20, '20-39', 40, '40+')", Bands, Returns::Alike, Body::Band)
        .in_words("the band of {0}"),
    function("choose(rank, 10, 6, 4)", List(&[Whole], Alike), Returns::Alike, Scalar(lookup::choose))
        .in_words("the value for {0}"),
    function("by_place(rank, 500, 300, 100)", List(&[Param::Ranking], Amount), Returns::Alike, Scalar(lookup::by_place))
        .in_words("the share for {0}, pooled among any who tie there,"),
    function("median(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::Median))
        .in_words("the middle value of {..}"),
    function("stdev(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::SampleDeviation))
        .in_words("the standard deviation of {..}"),
    function("stdevp(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::Deviation))
        .in_words("the standard deviation of {..}"),
    function("mean_trimmed(1, j1..j5)", List(&[Whole], Amount), Returns::Alike, Body::Statistic(Statistic::TrimmedMean))
        .in_words("the average, without the {0} highest and lowest, of {..}"),
    function("first(name within team)", List(&[], Alike), Returns::Alike, Body::Statistic(Statistic::First))
        .in_words("the first {of}{..}"),
    function("list(name within team)", List(&[], Written), Returns::Text, Body::Listing)
        .in_words("the list of {..}"),
    function("opponent(goals)", Just(&[Alike]), Returns::Alike, Body::Opponent)
        .in_words("the opponent's {0}"),
    function("head_to_head(points)", Just(&[Amount]), Returns::Alike, Body::HeadToHead)
        .in_words("{0} head to head"),
    function("sqrt(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::sqrt))
        .in_words("the square root of {0}"),
    function("power(score, 1.5)", Just(&[Amount, Amount]), Returns::Number, Scalar(scalar::power))
        .in_words("{0} to the power of {1}"),
    function("ln(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::ln))
        .in_words("the natural logarithm of {0}"),
    function("log10(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::log10))
        .in_words("the logarithm of {0}"),
    function("ordinal(rank)", Just(&[Whole]), Returns::Text, Body::Text(texts::ordinal))
        .in_words("{0} as a place"),
    function("piece(mark, '-', 1)", Just(&[Written, Written, Count]), Returns::Text, Body::Text(texts::piece))
        .in_words("part {2} of {0}"),
    function("to_number(piece(mark, '-', 1))", Just(&[Written]), Returns::Number, Scalar(texts::to_number))
        .in_words("{0} as a number"),
    function("to_time(piece(result, ' ', 1))", Just(&[Written]), Returns::Time, Scalar(texts::to_time))
        .in_words("{0} as a time"),
];

pub static OR: Signature = function("or", List(&[], Condition), Returns::Flag, Scalar(scalar::any));
pub static AND: Signature = function("and", List(&[], Condition), Returns::Flag, Scalar(scalar::all));
pub static NOT: Signature = function("not", Just(&[Condition]), Returns::Flag, Scalar(scalar::not));
pub static IS_BLANK: Signature = function("is blank", Just(&[Any]), Returns::Flag, Scalar(scalar::is_blank));
pub static JOIN: Signature =
    function("&", List(&[], Written), Returns::Text, Body::Text(texts::join)).in_words("{..} put together");
pub static NEGATE: Signature =
    function("-", Just(&[Amount]), Returns::Alike, Scalar(scalar::negate)).in_words("minus {0}");

pub fn names() -> Vec<&'static str> {
    FUNCTIONS.iter().map(Signature::name).collect()
}

pub fn function_examples() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|function| function.example)
}

pub fn named(name: &str) -> Option<&'static Signature> {
    FUNCTIONS.iter().find(|function| function.name().eq_ignore_ascii_case(name))
}
