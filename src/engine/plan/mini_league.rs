//! A *mini-league*: keys in a row that use `head_to_head`.
//!
//! Such a key is worked out again for ever smaller sets of entrants, so it is cut in two. Its *inputs* run once, over the
//! table. What is left runs over a small table with a row for each entrant who is still level, and a column for each input.

use crate::expr::{
    Ast, Binder, BoundExpr, BoundKey, Form, Frame, Mention, Name, Operand, ParsedExpr, ParsedKey, Scope, Slot, Term,
    Traits, no_matches,
};
use crate::ids::{InputColumn, NewColumn};
use crate::limits;
use crate::message::{Code, Fault};
use crate::order::Direction;
use crate::rules::spec::{self, AmongTied};
use crate::value::{Kind, Style};

pub struct MiniLeague {
    /// Where each entrant's standing among those level with it goes, from 1.
    pub standing: Slot,
    pub inputs: Vec<LeagueInput>,
    pub keys: Vec<BoundKey>,
    /// The small table that the keys are bound to.
    pub frame: Frame,
    /// The unfolded columns. A match is played when none of its cells in them is blank.
    pub unfolded: Vec<Term>,
    pub among_tied: AmongTied,
    pub meetings: u64,
}

pub struct LeagueInput {
    pub expr: BoundExpr,
    /// Whether it is summed over the matches. Any other is the same in all of an entrant's rows.
    pub is_summed: bool,
    /// Its column in the small table.
    pub slot: Slot,
}

/// Binds one, and gives the key that stands for it in its ranking.
pub fn bind_league(
    scope: &mut dyn Scope,
    ranking: NewColumn,
    rule: &spec::Ranking,
    keys: &[ParsedKey],
    unfolded: Vec<Term>,
) -> Result<(BoundKey, MiniLeague), Fault> {
    let span = keys[0].expr.ast.span;
    if !scope.has_matches() {
        return Err(no_matches("head_to_head", span));
    } else if rule.each.is_empty() {
        return Err(Fault::rules(Code::MissingKey, span, "`head_to_head` needs to know who plays")
            .with_help("say so in its ranking, as in each = \"team\""));
    } else if let Some(extra) = keys.get(limits::RUN_KEYS) {
        return Err(Fault::rules(
            Code::Limit,
            extra.expr.ast.span,
            format!("this passes the limit of {} keys in a row that use `head_to_head`", limits::RUN_KEYS),
        )
        .with_help("use fewer"));
    }
    let (mut small, mut bound) = (SmallTable::default(), Vec::new());
    for key in keys {
        let mut ast = key.expr.ast.clone();
        small.take_inputs(&mut ast, scope)?;
        let mut expr = Binder::new(&mut small)
            .key(&ParsedKey { expr: ParsedExpr { ast, text: key.expr.text.clone() }, direction: key.direction })?;
        expr.expr.span = key.expr.ast.span;
        bound.push(expr);
    }
    let term =
        Term { label: "head to head".to_owned(), slot: scope.frame().reserve(), style: Style::NUMBER, column: None };
    let mut expr = BoundExpr::of_term(term);
    (expr.span, expr.gathered, expr.rivals_in) = (span, vec![None], Some(ranking));
    for input in &small.inputs {
        expr.columns.extend(&input.expr.columns);
        expr.rankings.extend(&input.expr.rankings);
        expr.uses_opponent |= input.expr.uses_opponent;
    }
    expr.columns.extend(unfolded.iter().filter(|_| rule.meetings > 0).filter_map(|term| term.column));
    let SmallTable { frame, inputs } = small;
    let league = MiniLeague {
        standing: expr.term.slot,
        inputs,
        keys: bound,
        frame,
        unfolded,
        among_tied: rule.among_tied,
        meetings: rule.meetings,
    };
    Ok((BoundKey::new(expr, Direction::Ascending), league))
}

#[derive(Default)]
struct SmallTable {
    frame: Frame,
    inputs: Vec<LeagueInput>,
}

impl SmallTable {
    /// Binds each input in `ast`, and puts its number in its place as a name.
    fn take_inputs(&mut self, ast: &mut Ast, scope: &mut dyn Scope) -> Result<(), Fault> {
        let span = ast.span;
        let refuse = |message: &str| {
            Fault::rules(Code::BadCall, span, message)
                .with_help("beside `head_to_head`, keep to arithmetic, `if` and the like on numbers and times")
        };
        let (input, is_summed) = match ast.as_head_to_head() {
            Some(summed) => (summed, true),
            None if matches!(ast.form, Form::Range(..)) => {
                return Err(refuse("a range cannot stand beside `head_to_head`"));
            }
            None if !ast.uses_head_to_head() && ast.mentions().next().is_some() => (&*ast, false),
            None if ast.has_within() || ast.as_opponent().is_some() || ast.as_countback().is_some() => {
                return Err(refuse("`head_to_head` cannot stand within this"));
            }
            None => return ast.children_mut().into_iter().try_for_each(|child| self.take_inputs(child, scope)),
        };
        let text = if let Form::Name(name) = &input.form { name.text.clone() } else { "the result".to_owned() };
        let (expr, _) = Binder::new(scope).formula(&ParsedExpr { ast: input.clone(), text })?;
        match &expr.term.style.kind {
            Kind::Blank | Kind::Number | Kind::Time => {}
            Kind::Flag | Kind::Date if !is_summed => {}
            Kind::Flag => {
                return Err(refuse("this is a flag, which cannot be added up")
                    .with_help("turn it into a number, as in if(won, 1, 0)"));
            }
            kind => {
                return Err(refuse(&format!(
                    "this is {}, which has no place in a key with `head_to_head`",
                    kind.noun()
                )));
            }
        }
        ast.form = Form::Name(Name::new(&self.inputs.len().to_string(), span));
        self.inputs.push(LeagueInput { expr, is_summed, slot: self.frame.reserve() });
        Ok(())
    }
}

/// Every name is the number of an input, and none is an input column or a ranking.
impl Scope for SmallTable {
    fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn operands(&mut self, mention: Mention) -> Vec<Operand> {
        let (Mention::Value(name) | Mention::Group(name) | Mention::Range(name, _)) = mention;
        let input = &self.inputs[name.key.parse().unwrap_or(0usize)];
        vec![Operand {
            term: Term { slot: input.slot, column: None, ..input.expr.term.clone() },
            traits: Traits::default(),
        }]
    }

    fn as_typed(&mut self, _: InputColumn) -> Slot {
        self.inputs[0].slot
    }

    fn ties(&mut self, _: NewColumn) -> [Slot; 2] {
        [self.inputs[0].slot; 2]
    }

    fn field(&mut self) -> Slot {
        self.inputs[0].slot
    }

    fn is_blank_word(&self, _: &str) -> bool {
        false
    }
}
