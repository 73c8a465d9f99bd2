//! Each tier's `count` or `top`. Most run over a small table of their own, whose one column `n` holds each size that
//! a field has, so a million groups cost no more than their few sizes. One that uses columns runs over the rows.

use typed_index_collections::{TiSlice, TiVec};

use crate::expr::{Binder, BoundExpr, Failure, Form, Frame, Mention, Operand, Scope, Slot};
use crate::ids::{GroupId, Id, InputColumn, NewColumn, Row, TierId};
use crate::message::{Faults, Span};
use crate::rules::spec::{Award, Quota, Tier};
use crate::value::number::saturated;
use crate::value::{Column, Kind, Ratio, Value};

pub struct QuotaPlan {
    scope: FieldSize,
    /// Those that use no column.
    exprs: TiVec<TierId, Option<BoundExpr>>,
    pub from_columns: Vec<ColumnQuota>,
    /// Where those expect the size of each row's field.
    pub field: Option<Slot>,
}

pub struct ColumnQuota {
    pub tier: TierId,
    pub expr: BoundExpr,
    /// Whether it is just a column of percentages.
    pub is_share: bool,
}

/// One quota for one field.
pub struct Places {
    pub exact: Ratio,
    pub rounded: u64,
    pub is_share: bool,
}

/// The quotas of an award, worked out.
pub struct Quotas {
    /// Which of the distinct sizes each group's field has.
    size_of: TiVec<GroupId, u32>,
    /// For each size or for each group; empty with no quota.
    pub places: TiVec<TierId, TierPlaces>,
}

pub enum TierPlaces {
    BySize(Vec<Places>),
    ByGroup(TiVec<GroupId, Places>),
}

pub enum QuotaProblem {
    Failed(Failure),
    Blank {
        span: Span,
        field: u64,
    },
    /// A number of places between 0 and 1 was surely meant as a share.
    BareFraction {
        span: Span,
        value: Value,
    },
}

impl Places {
    pub fn new(quota: &Quota, is_share: bool, value: Option<Value>, field: u64) -> Result<Places, QuotaProblem> {
        let (ast, span) = (&quota.expr.ast, quota.expr.ast.span);
        // A group with nobody ranked has no places to give, whatever the quota says.
        let value = value.or((field == 0).then_some(Value::whole(0))).ok_or(QuotaProblem::Blank { span, field })?;
        let is_bare = !is_share && !ast.uses_field() && (matches!(ast.form, Form::Name(_)) || !quota.uses_columns());
        if is_bare && Value::whole(0) < value && value < Value::whole(1) {
            return Err(QuotaProblem::BareFraction { span, value });
        }
        let exact = (if is_share { value.ratio() * Ratio::from(field) } else { value.ratio() }).max(Ratio::ZERO);
        Ok(Places { rounded: saturated(&quota.rounding.whole(&exact)) as u64, exact, is_share })
    }
}

impl QuotaPlan {
    /// Binds those that use no column.
    pub(super) fn bind(award: &Award, faults: &mut Faults) -> QuotaPlan {
        let mut frame = Frame::default();
        let mut scope = FieldSize { n: frame.reserve(), frame };
        let bind = |tier: &Tier| {
            let quota = tier.quota.as_ref().filter(|quota| !quota.uses_columns())?;
            faults.keep(Binder::new(&mut scope).of_kind(&quota.expr, Kind::Number))
        };
        QuotaPlan { exprs: award.tiers.iter().map(bind).collect(), scope, from_columns: Vec::new(), field: None }
    }

    /// Works out those that use no column.
    pub fn for_fields(&self, award: &Award, fields: &TiSlice<GroupId, u64>) -> Result<Quotas, QuotaProblem> {
        let mut sizes = fields.raw.to_vec();
        sizes.sort_unstable();
        sizes.dedup();
        let mut frame = self.scope.frame.alike(sizes.len());
        frame.fill(self.scope.n, Column::of_codes(sizes.len(), |row| sizes[row.index()] as i64).into());
        let for_tier = |(tier, expr): (&Tier, &Option<BoundExpr>)| {
            let Some((quota, expr)) = tier.quota.as_ref().zip(expr.as_ref()) else {
                return Ok(TierPlaces::BySize(Vec::new()));
            };
            // The rows of this frame are none of the table's.
            let values = expr.evaluate(&mut frame).map_err(|failure| QuotaProblem::Failed(failure.in_no_row()))?;
            let for_size = |(row, n): (Row, &u64)| Places::new(quota, quota.is_share, values.get(row), *n);
            Row::all(sizes.len()).zip(&sizes).map(for_size).collect::<Result<_, _>>().map(TierPlaces::BySize)
        };
        let places = award.tiers.iter().zip(&self.exprs).map(for_tier).collect::<Result<_, _>>()?;
        Ok(Quotas {
            size_of: fields.iter().map(|field| sizes.partition_point(|size| size < field) as u32).collect(),
            places,
        })
    }
}

impl Quotas {
    /// `None` for a tier with no quota; in a published record, also for one whose quota is hidden.
    pub fn places(&self, tier: TierId, group: GroupId) -> Option<&Places> {
        match &self.places[tier] {
            TierPlaces::BySize(places) => places.get(self.size_of[group] as usize),
            TierPlaces::ByGroup(places) => places.get(group),
        }
    }
}

/// For expressions that name nothing but `n`.
struct FieldSize {
    frame: Frame,
    n: Slot,
}

impl Scope for FieldSize {
    fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn operands(&mut self, _: Mention) -> Vec<Operand> {
        Vec::new()
    }

    fn ties(&mut self, _: NewColumn) -> [Slot; 2] {
        [self.n; 2]
    }

    fn field(&mut self) -> Slot {
        self.n
    }

    fn as_typed(&mut self, _: InputColumn) -> Slot {
        self.n
    }

    fn is_blank_word(&self, _: &str) -> bool {
        false
    }
}
