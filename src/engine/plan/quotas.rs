//! Each tier's `count` or `top`. They run over a small table of their own, whose one column `n` holds each size that
//! a field has, so a million groups cost no more than their few sizes.

use crate::expr::{Binder, BoundExpr, Failure, Frame, Mention, Operand, Scope, Slot, Term, Traits};
use crate::ids::{Id, InputColumn, Row, TierId};
use crate::message::{Faults, Span};
use crate::rules::spec::{Award, Tier};
use crate::value::number::saturated;
use crate::value::{Column, Kind, Ratio, Style};
use typed_index_collections::TiVec;

pub struct QuotaPlan {
    scope: FieldSize,
    exprs: TiVec<TierId, Option<BoundExpr>>,
}

/// One quota for one size of field.
pub struct Places {
    pub exact: Ratio,
    pub rounded: u64,
}

/// The quotas of an award, worked out.
pub struct Quotas {
    sizes: Vec<u64>,
    /// For each of the sizes; empty with no quota.
    places: TiVec<TierId, Vec<Places>>,
}

pub enum QuotaProblem {
    Failed(Failure),
    Blank { span: Span, field: u64 },
}

impl QuotaPlan {
    pub(super) fn bind(award: &Award, faults: &mut Faults) -> QuotaPlan {
        let mut frame = Frame::default();
        let mut scope = FieldSize { n: frame.reserve(), frame };
        let bind = |tier: &Tier| faults.keep(Binder::new(&mut scope).of_kind(&tier.quota.as_ref()?.expr, Kind::Number));
        QuotaPlan { exprs: award.tiers.iter().map(bind).collect(), scope }
    }

    pub fn for_fields(&self, award: &Award, fields: &[u64]) -> Result<Quotas, QuotaProblem> {
        let mut sizes = fields.to_vec();
        sizes.sort_unstable();
        sizes.dedup();
        let mut frame = self.scope.frame.alike(sizes.len());
        frame.fill(self.scope.n, Column::of_codes(sizes.len(), |row| sizes[row.index()] as i64).into());
        let for_tier = |(tier, expr): (&Tier, &Option<BoundExpr>)| {
            let Some((quota, expr)) = tier.quota.as_ref().zip(expr.as_ref()) else { return Ok(Vec::new()) };
            let values = expr.evaluate(&mut frame).map_err(QuotaProblem::Failed)?;
            let for_size = |(row, n): (Row, &u64)| {
                // A group with nobody ranked has no places to give, whatever the quota says.
                let value = values.get(row).map(|value| value.ratio()).or((*n == 0).then_some(Ratio::ZERO));
                let value = value.ok_or(QuotaProblem::Blank { span: expr.span, field: *n })?;
                let exact = (if quota.is_share { value * Ratio::from(*n) } else { value }).max(Ratio::ZERO);
                Ok(Places { rounded: saturated(&quota.rounding.whole(&exact)) as u64, exact })
            };
            Row::all(sizes.len()).zip(&sizes).map(for_size).collect()
        };
        let places = award.tiers.iter().zip(&self.exprs).map(for_tier).collect::<Result<_, _>>()?;
        Ok(Quotas { sizes, places })
    }
}

impl Quotas {
    /// `None` for a tier with no quota.
    pub fn places(&self, tier: TierId, field: u64) -> Option<&Places> {
        self.places[tier].get(self.sizes.binary_search(&field).ok()?)
    }
}

/// The parser lets a quota name nothing but `n`.
struct FieldSize {
    frame: Frame,
    n: Slot,
}

impl Scope for FieldSize {
    fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn operands(&mut self, _: Mention) -> Vec<Operand> {
        let term = Term { label: "n".to_owned(), slot: self.n, style: Style::NUMBER, column: None };
        vec![Operand { term, traits: Traits::default() }]
    }

    fn as_typed(&mut self, _: InputColumn) -> Slot {
        self.n
    }

    fn is_blank_word(&self, _: &str) -> bool {
        false
    }
}
