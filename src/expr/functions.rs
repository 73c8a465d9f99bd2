//! The signature of every function, and of the operators that behave like one.

use super::fold::Aggregate;
use super::signature::Body::{self, Countback, Fold, Mean, Scalar};
use super::signature::Param::{self, *};
use super::signature::Takes::{self, *};
use super::signature::{Returns, Signature};
use super::statistic::Statistic;
use super::{lookup, scalar, texts};

const fn function(example: &'static str, takes: Takes, returns: Returns, body: Body) -> Signature {
    Signature { example, takes, returns, body }
}

#[rustfmt::skip]
static FUNCTIONS: &[Signature] = &[
    function("if(condition, value, otherwise)", Branches, Returns::Alike, Scalar(scalar::first_true)),
    function("sum(p1..p6)", List(&[], Amount), Returns::Alike, Fold(Aggregate::Sum)),
    function("mean(p1..p6)", List(&[], Amount), Returns::Alike, Mean),
    function("min(p1..p6)", List(&[], Ordered), Returns::Alike, Fold(Aggregate::Min)),
    function("max(p1..p6)", List(&[], Ordered), Returns::Alike, Fold(Aggregate::Max)),
    function("count(p1..p6)", List(&[], Counted), Returns::Number, Fold(Aggregate::Sum)),
    function("sum_highest(4, p1..p6)", List(&[Count], Amount), Returns::Alike, Fold(Aggregate::SumHighest)),
    function("sum_lowest(4, p1..p6)", List(&[Count], Amount), Returns::Alike, Fold(Aggregate::SumLowest)),
    function("highest(2, p1..p6)", List(&[Count], Ordered), Returns::Alike, Fold(Aggregate::Highest)),
    function("lowest(2, p1..p6)", List(&[Count], Ordered), Returns::Alike, Fold(Aggregate::Lowest)),
    function("countback(r1..r6)", List(&[], Ordered), Returns::Alike, Countback),
    function("round(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::round)),
    function("floor(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::floor)),
    function("ceil(score, 2)", UpTo(&[Amount, Places]), Returns::Rounded, Scalar(scalar::ceil)),
    function("abs(score)", Just(&[Amount]), Returns::Alike, Scalar(scalar::abs)),
    function("coalesce(resit, score, 0)", List(&[], Alike), Returns::Alike, Scalar(scalar::coalesce)),
    function("contains(name, 'test')", Just(&[Written, Written]), Returns::Flag, Scalar(scalar::contains)),
    function("years(born, '2026-03-04')", Just(&[Date, Date]), Returns::Number, Scalar(scalar::years)),
    function("draw('announced seed', id)", Just(&[Written, Written]), Returns::Number, Scalar(scalar::draw)),
    function("band(age, 0, 'Under 20', 20, '20-39', 40, '40+')", Bands, Returns::Alike, Body::Band),
    function("choose(rank, 10, 6, 4)", List(&[Whole], Alike), Returns::Alike, Scalar(lookup::choose)),
    function("by_place(rank, 500, 300, 100)", List(&[Param::Ranking], Amount), Returns::Alike, Scalar(lookup::by_place)),
    function("median(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::Median)),
    function("stdev(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::SampleDeviation)),
    function("stdevp(p1..p6)", List(&[], Amount), Returns::Alike, Body::Statistic(Statistic::Deviation)),
    function("mean_trimmed(1, j1..j5)", List(&[Whole], Amount), Returns::Alike, Body::Statistic(Statistic::TrimmedMean)),
    function("first(name within team)", List(&[], Alike), Returns::Alike, Body::Statistic(Statistic::First)),
    function("list(name within team)", List(&[], Written), Returns::Text, Body::Listing),
    function("opponent(goals)", Just(&[Alike]), Returns::Alike, Body::Opponent),
    function("head_to_head(points)", Just(&[Amount]), Returns::Alike, Body::HeadToHead),
    function("sqrt(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::sqrt)),
    function("power(score, 1.5)", Just(&[Amount, Amount]), Returns::Number, Scalar(scalar::power)),
    function("ln(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::ln)),
    function("log10(score)", Just(&[Amount]), Returns::Number, Scalar(scalar::log10)),
    function("ordinal(rank)", Just(&[Whole]), Returns::Text, Body::Text(texts::ordinal)),
    function("piece(mark, '-', 1)", Just(&[Written, Written, Count]), Returns::Text, Body::Text(texts::piece)),
    function("to_number(piece(mark, '-', 1))", Just(&[Written]), Returns::Number, Scalar(texts::to_number)),
    function("to_time(piece(result, ' ', 1))", Just(&[Written]), Returns::Time, Scalar(texts::to_time)),
];

pub static OR: Signature = function("or", List(&[], Condition), Returns::Flag, Scalar(scalar::any));
pub static AND: Signature = function("and", List(&[], Condition), Returns::Flag, Scalar(scalar::all));
pub static NOT: Signature = function("not", Just(&[Condition]), Returns::Flag, Scalar(scalar::not));
pub static IS_BLANK: Signature = function("is blank", Just(&[Any]), Returns::Flag, Scalar(scalar::is_blank));
pub static JOIN: Signature = function("&", List(&[], Written), Returns::Text, Body::Text(texts::join));
pub static NEGATE: Signature = function("-", Just(&[Amount]), Returns::Alike, Scalar(scalar::negate));

pub fn names() -> Vec<&'static str> {
    FUNCTIONS.iter().map(Signature::name).collect()
}

pub fn named(name: &str) -> Option<&'static Signature> {
    FUNCTIONS.iter().find(|function| function.name().eq_ignore_ascii_case(name))
}
