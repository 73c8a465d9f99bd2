//! Gives each role of one column its header.

use std::collections::{HashMap, HashSet};

use crate::message::Source;
use crate::rules::Need;
use crate::rules::spec::Expected;
use crate::table::Heading;
use crate::table::matched::{Choice, Choosing};
use crate::value::text::name_key;

/// A role's claim to a header. Of two claims the lesser wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    may_lack: bool,
    is_optional: bool,
    closeness: Closeness,
    /// Which of the role's headers fits.
    rank: usize,
    role: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    OwnName,
    Listed,
    Wildcard,
}

/// `roles` are all those of the table. `asked` are the user's pairs, which `headings` already follow.
pub fn fill(
    roles: &[&Expected],
    needs: &[Need],
    asked: &[(String, String)],
    headings: &mut [Heading],
    source: &Source,
) -> Vec<Choice> {
    let own_keys = Vec::from_iter(headings.iter().map(|heading| name_key(&heading.name)));
    let asked = Vec::from_iter(asked.iter().map(|(name, header)| [name, header].map(|text| name_key(text))));
    let is_answered =
        |role: &Expected| asked.iter().any(|[name, header]| *name == role.name.key && own_keys.contains(header));
    let open = Vec::from_iter(roles.iter().copied().filter(|role| !role.is_many && !is_answered(role)));

    // A column that the user or the rules ask for by its header has its use already.
    let plain = needs.iter().map(|need| &need.name.key).filter(|key| roles.iter().all(|role| role.name.key != **key));
    let mut seen = HashSet::<&String>::from_iter(plain.chain(asked.iter().map(|[_, header]| header)));
    let free = Vec::from_iter((0..headings.len()).filter(|at| seen.insert(&own_keys[*at])));
    let free_keys = Vec::from_iter(free.iter().map(|at| own_keys[*at].as_str()));

    let wishes = wishes(&open, roles, needs, &free_keys);
    let holders = holders(&wishes);
    let header = |at: usize| headings[at].name.clone();
    let mut choices = Vec::new();
    let mut role_of = HashMap::new();
    for (number, (role, wishes)) in open.iter().zip(&wishes).enumerate() {
        let wished = || wishes.iter().map(|(at, _)| *at);
        let Some(taken) = wished().find(|at| holders.get(at).is_some_and(|claim| claim.role == number)) else {
            continue;
        };
        // Two columns under the one header both get the role, which is then refused. But a role that the table need
        // not have at all must not stop the run.
        let alike = (free[taken]..headings.len()).filter(|at| own_keys[*at] == free_keys[taken]);
        let (holding, twins): (Vec<_>, Vec<_>) = alike.partition(|at| *at == free[taken] || !role.is_optional);
        role_of.extend(holding.into_iter().map(|at| (at, &role.name.key)));
        let unused = wished().filter(|at| !holders.contains_key(at)).map(|at| free[at]);
        let others = Vec::from_iter(unused.chain(twins).map(header));
        if !others.is_empty() {
            choices.push(Choice {
                role: role.name.text.clone(),
                taken: header(free[taken]),
                others,
                source: source.clone(),
                how: Choosing::Best,
            });
        }
    }
    let sought = HashSet::<&String>::from_iter(open.iter().map(|role| &role.name.key));
    for (at, heading) in headings.iter_mut().enumerate() {
        match role_of.get(&at) {
            Some(role) => heading.key = (*role).clone(),
            // Its name now means another column, or none.
            None if sought.contains(&heading.key) => heading.key.clear(),
            None => {}
        }
    }
    choices
}

/// For each of `open`, the positions among `keys` that fit it, best first.
fn wishes(open: &[&Expected], roles: &[&Expected], needs: &[Need], keys: &[&str]) -> Vec<Vec<(usize, Claim)>> {
    let listed = HashSet::<String>::from_iter(roles.iter().flat_map(|role| role.patterns()).map(|own| own.key));
    let positions = HashMap::<&str, usize>::from_iter(keys.iter().copied().zip(0..));
    let of_role = |(number, role): (usize, &&Expected)| {
        let may_lack = !needs.iter().any(|need| need.is_required && need.name.key == role.name.key);
        let patterns = role.patterns();
        // `*name*` must not take `Team name` from a role that lists it.
        let is_anothers = |key: &str| listed.contains(key) && patterns.iter().all(|own| own.key != key);
        let (mut wishes, mut seen) = (Vec::new(), HashSet::new());
        for (rank, pattern) in patterns.iter().enumerate() {
            let fitting = match pattern.has_wildcard() {
                true => Vec::from_iter((0..keys.len()).filter(|at| pattern.fits(keys[*at]) && !is_anothers(keys[*at]))),
                false => Vec::new(),
            };
            for at in positions.get(pattern.key.as_str()).copied().into_iter().chain(fitting) {
                let closeness = match keys[at] {
                    key if key == role.name.key => Closeness::OwnName,
                    key if listed.contains(key) => Closeness::Listed,
                    _ => Closeness::Wildcard,
                };
                if seen.insert(at) {
                    wishes.push((at, Claim { may_lack, is_optional: role.is_optional, closeness, rank, role: number }));
                }
            }
        }
        wishes
    };
    open.iter().enumerate().map(of_role).collect()
}

/// The winning claim to each position. A role that loses a header tries its next.
fn holders(wishes: &[Vec<(usize, Claim)>]) -> HashMap<usize, Claim> {
    let mut holders = HashMap::<usize, Claim>::new();
    let mut untried = Vec::from_iter(wishes.iter().map(|wishes| wishes.iter().copied()));
    let mut waiting = Vec::from_iter(0..wishes.len());
    while let Some(role) = waiting.pop() {
        let Some((at, claim)) = untried[role].next() else { continue };
        if holders.get(&at).is_some_and(|holder| *holder < claim) {
            waiting.push(role);
        } else if let Some(loser) = holders.insert(at, claim) {
            waiting.push(loser.role);
        }
    }
    holders
}
