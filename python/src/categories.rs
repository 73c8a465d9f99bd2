//! Columns of categories. Their dictionary has their order and their unused names, and Arrow would make a new one.

use std::collections::HashMap;

use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayRef, DictionaryArray, UInt32Array};
use arrow_cast::cast;
use arrow_schema::{ArrowError, DataType};
use arrow_select::concat::concat;

fn with_keys(keys: &dyn Array, given: &dyn Array) -> Result<ArrayRef, ArrowError> {
    let keys: UInt32Array = cast(keys, &DataType::UInt32)?.as_primitive().clone();
    cast(&DictionaryArray::try_new(keys, given.as_any_dictionary().values().clone())?, given.data_type())
}

/// The parts of one column, one after another.
pub fn joined(parts: &[&dyn Array]) -> Result<ArrayRef, ArrowError> {
    let all = Option::<Vec<_>>::from_iter(parts.iter().map(|part| part.as_any_dictionary_opt())).unwrap_or_default();
    if all.len() < 2 || all.iter().any(|part| part.values() != all[0].values()) {
        return concat(parts);
    }
    with_keys(&concat(&Vec::from_iter(all.iter().map(|part| part.keys())))?, parts[0])
}

/// Texts as categories of `given`; `None` if one is not among them.
pub fn recode(texts: &ArrayRef, given: &ArrayRef) -> Option<ArrayRef> {
    let as_text = |array: &ArrayRef| cast(array, &DataType::LargeUtf8).ok();
    let (texts, names) = (as_text(texts)?, as_text(given.as_any_dictionary().values())?);
    let keys: HashMap<_, _> = names.as_string::<i64>().iter().zip(0u32..).collect();
    let key = |text: Option<&str>| if text.is_none() { Some(None) } else { keys.get(&text).copied().map(Some) };
    with_keys(&Option::<UInt32Array>::from_iter(texts.as_string::<i64>().iter().map(key))?, given).ok()
}
