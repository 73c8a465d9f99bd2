//! The columns of a result as Arrow arrays.

use std::sync::Arc;

use arrow_array::types::{Int64Type, UInt8Type, UInt32Type};
use arrow_array::*;
use arrow_schema::{DataType, Field, FieldRef};
use placings::{Cell, ColumnKind, Number, ResultColumn};

use crate::categories;
use crate::column::Column;
use crate::message::Outcome;
use crate::take::{in_parallel, rows_of};

const DAY: i64 = 86_400;

/// In units of `10^-places`, if it has no finer part and they fit.
fn units(number: &Number, places: u32) -> Option<i64> {
    let (units, own) = number.to_decimal()?;
    units.checked_mul(10i128.pow(places.checked_sub(own)?))?.try_into().ok()
}

fn microseconds(seconds: &Number) -> Option<i64> {
    units(seconds, 6).or_else(|| Some(seconds.to_f64() * 1e6).filter(|it| it.abs() < 9e18).map(|it| it.round() as i64))
}

fn text(cell: Cell) -> Option<String> {
    match cell {
        Cell::Text(text) => Some(text.into_owned()),
        Cell::Number(number) | Cell::Time(number) | Cell::Date(number) => Some(number.to_string()),
        Cell::Flag(flag) => Some(flag.to_string()),
        _ => None,
    }
}

/// In the first type that holds them all.
pub fn of_cells<'a>(len: usize, get: impl Fn(usize) -> Cell<'a>) -> ArrayRef {
    fn all<'a, T, A>(cells: impl Iterator<Item = Cell<'a>>, value: impl Fn(Cell<'a>) -> Option<T>) -> Option<ArrayRef>
    where
        A: Array + FromIterator<Option<T>> + 'static,
    {
        let values = cells.map(|cell| if cell == Cell::Blank { Some(None) } else { value(cell).map(Some) });
        Some(Arc::new(Option::<Vec<_>>::from_iter(values)?.into_iter().collect::<A>()))
    }
    let cells = || (0..len).map(&get);
    let number = |cell| if let Cell::Number(number) = cell { Some(number) } else { None };
    let date = |cell| if let Cell::Date(seconds) = cell { Some(seconds) } else { None };
    let day =
        |cell| units(&date(cell)?, 0).filter(|seconds| seconds % DAY == 0).and_then(|it| i32::try_from(it / DAY).ok());
    let time = |cell| if let Cell::Time(seconds) = cell { microseconds(&seconds) } else { None };
    all::<_, Int64Array>(cells(), |cell| units(&number(cell)?, 0))
        .or_else(|| all::<_, Float64Array>(cells(), |cell| Some(number(cell)?.to_f64())))
        .or_else(|| all::<_, BooleanArray>(cells(), |cell| if let Cell::Flag(flag) = cell { Some(flag) } else { None }))
        .or_else(|| all::<_, DurationMicrosecondArray>(cells(), time))
        .or_else(|| all::<_, Date32Array>(cells(), day))
        .or_else(|| all::<_, TimestampMicrosecondArray>(cells(), |cell| microseconds(&date(cell)?)))
        .unwrap_or_else(|| Arc::new(LargeStringArray::from_iter(cells().map(text))))
}

/// One that the rules have made or brought in.
pub fn made(column: &ResultColumn, len: usize) -> (FieldRef, ArrayRef) {
    let get = |at| column.get(at).unwrap_or(Cell::Blank);
    let field = |array: &dyn Array| Field::new(column.name(), array.data_type().clone(), true);
    let array: ArrayRef = match column.kind() {
        ColumnKind::Category(names) => {
            let values = Arc::new(LargeStringArray::from_iter_values(names));
            let array: ArrayRef = if names.len() < u8::MAX.into() {
                Arc::new(DictionaryArray::new(in_parallel::<UInt8Type>(len, |at| Some(column.code(at)? as u8)), values))
            } else {
                Arc::new(DictionaryArray::new(in_parallel::<UInt32Type>(len, |at| column.code(at)), values))
            };
            // Polars has an order only for an Enum. It has had three ways to mark one, and passes over those it does not know.
            let names = String::from_iter(names.iter().map(|name| format!("{};{name}", name.len())));
            let marks =
                [("POLARS.CATEGORICAL_TYPE", "ENUM"), ("_PL_ENUM_VALUES", &names), ("_PL_ENUM_VALUES2", &names)];
            let field = field(&array).with_dict_is_ordered(true).with_metadata(marks);
            return (field.into(), array);
        }
        ColumnKind::Whole => Arc::new(in_parallel::<Int64Type>(len, |at| column.code(at).map(i64::from))),
        ColumnKind::Text => Arc::new(LargeStringArray::from_iter((0..len).map(get).map(text))),
        _ => of_cells(len, get),
    };
    (field(&array).into(), array)
}

/// A column that was joined, carried down or completed comes from the library as text, or as plain dates. This gives it
/// the type of the column that it came from, where every cell goes into that.
pub fn like(made: (FieldRef, ArrayRef), given: Option<&Column>) -> (FieldRef, ArrayRef) {
    let cast = given.and_then(|given| Some((&given.field, in_type_of(&made.1, &given.array)?)));
    let Some((field, array)) = cast else { return made };
    (Field::clone(field).with_name(made.0.name()).with_nullable(true).into(), array)
}

fn in_type_of(array: &ArrayRef, given: &ArrayRef) -> Option<ArrayRef> {
    let wanted = given.data_type();
    let strictly = arrow_cast::CastOptions { safe: false, ..Default::default() };
    let cast = |to: &DataType| arrow_cast::cast_with_options(array, to, &strictly).ok();
    let is_text = array.data_type().is_string();
    match wanted {
        // The library has it in UTC, and a cast would take that for the zone's own clock. So the zone is only put back.
        DataType::Timestamp(unit, Some(_))
            if is_text || matches!(array.data_type(), DataType::Date32 | DataType::Timestamp(..)) =>
        {
            let in_utc = cast(&DataType::Timestamp(*unit, None))?.into_data();
            in_utc.into_builder().data_type(wanted.clone()).build().ok().map(make_array)
        }
        DataType::Dictionary(_, values) if is_text && values.is_string() => categories::recode(array, given),
        _ if is_text => cast(wanted),
        _ => None,
    }
}

/// One of the input's, in its own type.
pub fn taken(column: &ResultColumn, source: &Column, rows: &UInt32Array) -> Outcome<(FieldRef, ArrayRef)> {
    let field = Field::clone(&source.field).with_name(column.name()).with_nullable(true);
    Ok((field.into(), rows_of(&source.array, rows)?))
}
