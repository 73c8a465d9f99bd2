//! Arrow arrays as cells.

use std::borrow::Cow;
use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::types::*;
use arrow_array::{Array, ArrayAccessor, ArrayRef, ArrowPrimitiveType, StringArray};
use arrow_cast::cast;
use arrow_cast::display::{ArrayFormatter, FormatOptions};
use arrow_schema::{ArrowError, DataType, TimeUnit};
use placings::{Cell, ColumnCells, Number};

/// Some rows of an array, and what takes their cells.
type Rows<'a> = (&'a ArrayRef, Range<usize>, &'a mut ColumnCells);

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

fn each<'a, T: ArrowPrimitiveType>((array, rows, cells): Rows<'a>, cell: impl Fn(T::Native) -> Cell<'a>) {
    picked(array.as_primitive::<T>(), rows, cells, cell)
}

/// Each is `units * factor / 10^places`.
fn scaled<'a, T>(some: Rows<'a>, factor: i128, places: u32, cell: impl Fn(Number) -> Cell<'a>)
where
    T: ArrowPrimitiveType<Native: Into<i128>>,
{
    each::<T>(some, |units| Number::from_decimal(units.into() * factor, places).map_or(Cell::Blank, &cell))
}

fn picked<'a, A: ArrayAccessor>(
    array: A,
    rows: Range<usize>,
    cells: &mut ColumnCells,
    cell: impl Fn(A::Item) -> Cell<'a>,
) {
    let nulls = array.nulls();
    cells.extend(
        rows.map(|at| if nulls.is_some_and(|nulls| nulls.is_null(at)) { Cell::Blank } else { cell(array.value(at)) }),
    );
}

/// Of an array that [`readable`] has given. A moment with a time zone is taken in UTC.
pub fn of_array(array: &ArrayRef, rows: Range<usize>, cells: &mut ColumnCells) {
    let (some, text) = ((array, rows.clone(), &mut *cells), |text| Cell::Text(Cow::Borrowed(text)));
    use {DataType::*, TimeUnit::*};
    match *array.data_type() {
        Utf8 => picked(array.as_string::<i32>(), rows, cells, text),
        LargeUtf8 => picked(array.as_string::<i64>(), rows, cells, text),
        Utf8View => picked(array.as_string_view(), rows, cells, text),
        Boolean => picked(array.as_boolean(), rows, cells, Cell::Flag),
        Int8 => scaled::<Int8Type>(some, 1, 0, Cell::Number),
        Int16 => scaled::<Int16Type>(some, 1, 0, Cell::Number),
        Int32 => scaled::<Int32Type>(some, 1, 0, Cell::Number),
        Int64 => each::<Int64Type>(some, |whole| Cell::Number(whole.into())),
        UInt8 => scaled::<UInt8Type>(some, 1, 0, Cell::Number),
        UInt16 => scaled::<UInt16Type>(some, 1, 0, Cell::Number),
        UInt32 => scaled::<UInt32Type>(some, 1, 0, Cell::Number),
        UInt64 => scaled::<UInt64Type>(some, 1, 0, Cell::Number),
        Decimal128(_, places) => scaled::<Decimal128Type>(some, 1, places as u32, Cell::Number),
        Float64 => each::<Float64Type>(some, float),
        // Widened as it is, 0.1 would be 0.100000001490116.
        Float32 => each::<Float32Type>(some, |value| float(value.to_string().parse().unwrap_or(f64::NAN))),
        Date32 => scaled::<Date32Type>(some, DAY, 0, Cell::Date),
        Date64 => scaled::<Date64Type>(some, 1, 3, Cell::Date),
        Timestamp(Second, _) => scaled::<TimestampSecondType>(some, 1, 0, Cell::Date),
        Timestamp(Millisecond, _) => scaled::<TimestampMillisecondType>(some, 1, 3, Cell::Date),
        Timestamp(Microsecond, _) => scaled::<TimestampMicrosecondType>(some, 1, 6, Cell::Date),
        Timestamp(Nanosecond, _) => scaled::<TimestampNanosecondType>(some, 1, 9, Cell::Date),
        Duration(Second) => scaled::<DurationSecondType>(some, 1, 0, Cell::Time),
        Duration(Millisecond) => scaled::<DurationMillisecondType>(some, 1, 3, Cell::Time),
        Duration(Microsecond) => scaled::<DurationMicrosecondType>(some, 1, 6, Cell::Time),
        Duration(Nanosecond) => scaled::<DurationNanosecondType>(some, 1, 9, Cell::Time),
        Time64(_) => scaled::<Time64NanosecondType>(some, 1, 9, Cell::Time),
        _ => {}
    }
}
