//! Arrow arrays as cells.

use arrow_array::cast::AsArray;
use arrow_array::types::*;
use arrow_array::{Array, ArrayRef, ArrowPrimitiveType, StringArray};
use arrow_cast::cast;
use arrow_cast::display::{ArrayFormatter, FormatOptions};
use arrow_schema::{ArrowError, DataType, TimeUnit};
use placings::{Cell, Number};

pub type Cells<'a> = Box<dyn Iterator<Item = Cell<'a>> + 'a>;

const DAY: i128 = 86_400;

/// An infinity goes as the text that it is in a file, which the library refuses where the rules use it.
pub fn float<'a>(value: f64) -> Cell<'a> {
    match Number::from_f64(value) {
        Some(number) => Cell::Number(number),
        None if value.is_nan() => Cell::Blank,
        None => Cell::Text(value.to_string().into()),
    }
}

/// The same values in a type that [`of_array`] knows. What has no kind in placings becomes text.
pub fn readable(array: &ArrayRef) -> Result<ArrayRef, ArrowError> {
    use DataType::*;
    match *array.data_type() {
        Null | Boolean | Utf8 | LargeUtf8 | Utf8View | Float32 | Float64 | Date32 | Decimal128(_, 0..) => {
            Ok(array.clone())
        }
        ref integer if integer.is_integer() => Ok(array.clone()),
        Timestamp(..) | Duration(_) | Date64 | Time64(TimeUnit::Nanosecond) => Ok(array.clone()),
        Time32(_) | Time64(_) => cast(array, &Time64(TimeUnit::Nanosecond)),
        Float16 => cast(array, &Float32),
        Decimal32(digits, places) | Decimal64(digits, places) => readable(&cast(array, &Decimal128(digits, places))?),
        Dictionary(_, ref values) => readable(&cast(array, if values.is_string() { &Utf8View } else { values })?),
        RunEndEncoded(_, ref values) => readable(&cast(array, values.data_type())?),
        _ => {
            let formatter = ArrayFormatter::try_new(array, &FormatOptions::default())?;
            let texts = (0..array.len()).map(|at| formatter.value(at).try_to_string().map(Some));
            Ok(std::sync::Arc::new(texts.collect::<Result<StringArray, _>>()?))
        }
    }
}

fn each<'a, T: ArrowPrimitiveType>(array: &'a ArrayRef, cell: impl Fn(T::Native) -> Cell<'a> + 'a) -> Cells<'a> {
    Box::new(array.as_primitive::<T>().iter().map(move |value| value.map_or(Cell::Blank, &cell)))
}

/// Each is `units * factor / 10^places`.
fn scaled<'a, T>(array: &'a ArrayRef, factor: i128, places: u32, cell: fn(Number) -> Cell<'a>) -> Cells<'a>
where
    T: ArrowPrimitiveType<Native: Into<i128>>,
{
    each::<T>(array, move |units| Number::from_decimal(units.into() * factor, places).map_or(Cell::Blank, cell))
}

fn texts<'a>(all: impl Iterator<Item = Option<&'a str>> + 'a) -> Cells<'a> {
    Box::new(all.map(|text| text.map_or(Cell::Blank, |text| Cell::Text(text.into()))))
}

/// Of an array that [`readable`] has given. A moment with a time zone is taken in UTC.
pub fn of_array(array: &ArrayRef) -> Cells<'_> {
    use {DataType::*, TimeUnit::*};
    match *array.data_type() {
        Utf8 => texts(array.as_string::<i32>().iter()),
        LargeUtf8 => texts(array.as_string::<i64>().iter()),
        Utf8View => texts(array.as_string_view().iter()),
        Boolean => Box::new(array.as_boolean().iter().map(|flag| flag.map_or(Cell::Blank, Cell::Flag))),
        Int8 => scaled::<Int8Type>(array, 1, 0, Cell::Number),
        Int16 => scaled::<Int16Type>(array, 1, 0, Cell::Number),
        Int32 => scaled::<Int32Type>(array, 1, 0, Cell::Number),
        Int64 => each::<Int64Type>(array, |whole| Cell::Number(whole.into())),
        UInt8 => scaled::<UInt8Type>(array, 1, 0, Cell::Number),
        UInt16 => scaled::<UInt16Type>(array, 1, 0, Cell::Number),
        UInt32 => scaled::<UInt32Type>(array, 1, 0, Cell::Number),
        UInt64 => scaled::<UInt64Type>(array, 1, 0, Cell::Number),
        Decimal128(_, places) => scaled::<Decimal128Type>(array, 1, places as u32, Cell::Number),
        Float64 => each::<Float64Type>(array, float),
        // Widened as it is, 0.1 would be 0.100000001490116.
        Float32 => each::<Float32Type>(array, |value| float(value.to_string().parse().unwrap_or(f64::NAN))),
        Date32 => scaled::<Date32Type>(array, DAY, 0, Cell::Date),
        Date64 => scaled::<Date64Type>(array, 1, 3, Cell::Date),
        Timestamp(Second, _) => scaled::<TimestampSecondType>(array, 1, 0, Cell::Date),
        Timestamp(Millisecond, _) => scaled::<TimestampMillisecondType>(array, 1, 3, Cell::Date),
        Timestamp(Microsecond, _) => scaled::<TimestampMicrosecondType>(array, 1, 6, Cell::Date),
        Timestamp(Nanosecond, _) => scaled::<TimestampNanosecondType>(array, 1, 9, Cell::Date),
        Duration(Second) => scaled::<DurationSecondType>(array, 1, 0, Cell::Time),
        Duration(Millisecond) => scaled::<DurationMillisecondType>(array, 1, 3, Cell::Time),
        Duration(Microsecond) => scaled::<DurationMicrosecondType>(array, 1, 6, Cell::Time),
        Duration(Nanosecond) => scaled::<DurationNanosecondType>(array, 1, 9, Cell::Time),
        Time64(_) => scaled::<Time64NanosecondType>(array, 1, 9, Cell::Time),
        _ => Box::new(std::iter::repeat_n(Cell::Blank, array.len())),
    }
}
