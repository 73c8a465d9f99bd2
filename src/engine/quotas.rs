//! Works out each tier's `count` or `top` for each size of field.

use crate::error::{Fault, Faults};
use crate::expr::{Binder, BoundExpr, Frame, Name, Operand, Scope, Slot, Source, Traits};
use crate::rules::spec::Award;
use crate::value::number::saturated;
use crate::value::{Column, Ratio, Style};

/// A quota for one size of field.
#[derive(Clone)]
pub struct Places {
    pub exact: Ratio,
    pub rounded: u64,
}

/// Quotas run over a small table of their own, whose one column `n` holds each size that a group has.
pub struct Quotas {
    frame: Frame,
    n: Slot,
    expressions: Vec<Option<BoundExpr>>,
    sizes: Vec<u64>,
    /// By tier, and then as `sizes`.
    places: Vec<Vec<Places>>,
}

impl Quotas {
    pub(super) fn bind(award: &Award, faults: &mut Faults) -> Quotas {
        let mut frame = Frame::default();
        let mut quotas =
            Quotas { n: frame.reserve(), frame, expressions: Vec::new(), sizes: Vec::new(), places: Vec::new() };
        for tier in &award.tiers {
            let bound = tier.quota.as_ref().and_then(|quota| faults.keep(Binder::new(&mut quotas).number(&quota.expr)));
            quotas.expressions.push(bound);
        }
        quotas
    }

    pub(super) fn work_out(&mut self, award: &Award, fields: &[u64]) -> Result<(), Fault> {
        self.sizes = fields.to_vec();
        self.sizes.sort_unstable();
        self.sizes.dedup();
        self.frame.rows = self.sizes.len();
        self.frame.fill(self.n, Column::of_codes(self.sizes.len(), |at| self.sizes[at] as i64).into());
        for (tier, expression) in award.tiers.iter().zip(&self.expressions) {
            let mut by_size = Vec::new();
            if let Some((quota, expression)) = tier.quota.as_ref().zip(expression.as_ref()) {
                let values = expression.evaluate(&mut self.frame)?;
                for (at, n) in self.sizes.iter().enumerate() {
                    let blank = || {
                        Fault::rules(expression.span, format!("this gives no number when n is {n}"))
                            .with_help("give the `if` a last value, such as 0, and divide by nothing that is zero")
                    };
                    // A stand-in or a group with nobody ranked has no places to give, whatever the quota says.
                    let value = values
                        .get(at)
                        .map(|value| value.ratio())
                        .or((*n == 0).then_some(Ratio::ZERO))
                        .ok_or_else(blank)?;
                    let exact = (if quota.is_share { value * Ratio::from(*n) } else { value }).max(Ratio::ZERO);
                    by_size.push(Places { rounded: saturated(&quota.rounding.whole(&exact)) as u64, exact });
                }
            }
            self.places.push(by_size);
        }
        Ok(())
    }

    /// `None` for a tier with no quota.
    pub fn places(&self, tier: usize, field: u64) -> Option<&Places> {
        self.places[tier].get(self.sizes.binary_search(&field).ok()?)
    }
}

/// The parser lets a quota name nothing but `n`.
impl Scope for Quotas {
    fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn column(&mut self, name: &Name) -> Result<Operand, Fault> {
        Ok(Operand {
            source: Source::New(0),
            name: name.text.clone(),
            slot: self.n,
            style: Style::NUMBER,
            traits: Traits::default(),
        })
    }

    fn range(&mut self, first: &Name, _: &Name) -> Result<Vec<Operand>, Fault> {
        self.column(first).map(|n| vec![n])
    }

    fn group(&mut self, name: &Name) -> Result<Operand, Fault> {
        self.column(name)
    }

    fn as_typed(&mut self, _: usize) -> Slot {
        self.n
    }

    fn is_blank_word(&self, _: &str) -> bool {
        false
    }
}
