//! The signature of every function, and of the operators that behave like one.

use super::fold::Aggregate;
use super::scalar;
use super::signature::Body::{Countback, Fold, Mean, Scalar};
use super::signature::Param::*;
use super::signature::Takes::*;
use super::signature::{Body, Returns, Signature, Takes};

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
];

pub static OR: Signature = function("or", List(&[], Condition), Returns::Flag, Scalar(scalar::any));
pub static AND: Signature = function("and", List(&[], Condition), Returns::Flag, Scalar(scalar::all));
pub static NOT: Signature = function("not", Just(&[Condition]), Returns::Flag, Scalar(scalar::not));
pub static IS_BLANK: Signature = function("is blank", Just(&[Any]), Returns::Flag, Scalar(scalar::is_blank));
pub static NEGATE: Signature = function("-", Just(&[Amount]), Returns::Alike, Scalar(scalar::negate));

pub fn names() -> Vec<&'static str> {
    FUNCTIONS.iter().map(Signature::name).collect()
}

pub fn named(name: &str) -> Option<&'static Signature> {
    FUNCTIONS.iter().find(|function| function.name().eq_ignore_ascii_case(name))
}
