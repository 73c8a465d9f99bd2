//! The headers that a person has given for names in the rules, by an option or under `[match]`.

use std::collections::HashSet;

use super::options::ReadOptions;
use super::rename::name_twice;
use crate::expr::Name;
use crate::message::{Code, Fault, Phrase};

use crate::rules::spec::{Expected, Spec};
use crate::value::text::name_key;
use crate::wording::nearest;

/// The names that the rules look for in a table, and the keys of all that a header may be given for.
fn matchable(spec: &Spec) -> (Vec<&Name>, HashSet<String>) {
    let keys = spec.joins().flat_map(|(_, join)| &join.on).map(|[theirs, _]| theirs);
    let roles = spec.expects.iter().map(|role| &role.name);
    let names = Vec::from_iter(spec.needs_of_input().into_iter().map(|need| need.name).chain(keys).chain(roles));
    let others = names.iter().copied().chain(&spec.input.columns).chain(&spec.input.source);
    let mut allowed = HashSet::<String>::from_iter(others.map(|name| name.key.clone()));
    for pattern in spec.expects.iter().filter(|role| role.is_many).flat_map(Expected::patterns) {
        allowed.extend(
            pattern.ends().into_iter().flat_map(|(first, last)| [Some(first), last]).flatten().map(str::to_owned),
        );
    }
    (names, allowed)
}

/// The user's pairs, and those of `[match]` for other names. A name that the rules no longer use is passed over.
pub fn with_matches(spec: &Spec, asked: &[(String, String)]) -> Vec<(String, String)> {
    if spec.matches.is_empty() {
        return asked.to_vec();
    }
    let (_, allowed) = matchable(spec);
    let is_open = |(name, header): &&(String, String)| {
        let is_settled = |(own, taken): &(String, String)| name_key(own) == name_key(name) || taken == header;
        allowed.contains(&name_key(name)) && !asked.iter().any(is_settled)
    };
    asked.iter().chain(spec.matches.iter().filter(is_open)).cloned().collect()
}

/// Each name that the user has given a header for must be one of the rules', and may have one header only, unless
/// there are several tables.
pub fn check_renames(spec: &Spec, options: &ReadOptions, is_one_of_several: bool) -> Result<(), Fault> {
    if options.columns.is_empty() {
        return Ok(());
    }
    let (names, allowed) = matchable(spec);
    let mut seen = HashSet::new();
    for (name, header) in &options.columns {
        let key = name_key(name);
        if !allowed.contains(&key) {
            let mut listed = HashSet::new();
            let known = Vec::from_iter(names.iter().filter(|name| listed.insert(&name.key)).map(|name| &*name.text));
            let order = say!("files-unused-name-help");
            let help = match nearest(name, &known) {
                _ if known.is_empty() => say!("files-no-needed-names"),
                Some(near) => Phrase::sentences([order, say!("files-did-you-mean", name = Phrase::column(near))]),
                None => {
                    let names = Phrase::and(known.iter().map(Phrase::column), 50);
                    Phrase::sentences([order, say!("files-needed-names", names = names)])
                }
            };
            return Err(
                Fault::table(Code::BadOption, say!("files-unused-name", name = Phrase::column(name))).with_help(help)
            );
        }
        if !spec.is_many(&key) && !seen.insert((key, is_one_of_several.then(|| name_key(header)))) {
            return Err(name_twice(name));
        }
    }
    Ok(())
}
