//! Long arrays, made on all threads.

use std::ops::Range;
use std::sync::Arc;

use arrow_array::cast::AsArray;
use arrow_array::*;
use arrow_schema::ArrowError;
use arrow_select::take::take;
use rayon::prelude::*;

use crate::hints;

const JOB: usize = 1 << 16;
/// How many rows before its turn a value is asked for.
const AHEAD: usize = 32;

fn filled<T: Copy + Default + Send>(len: usize, fill: impl Fn(Range<usize>, &mut [T]) + Sync) -> Vec<T> {
    let mut values = vec![T::default(); len];
    values.par_chunks_mut(JOB).enumerate().for_each(|(job, values)| {
        hints::will_write(values);
        fill(job * JOB..job * JOB + values.len(), values)
    });
    values
}

/// For values of which none is the greatest of their type.
pub fn in_parallel<T: ArrowPrimitiveType>(
    len: usize,
    get: impl Fn(usize) -> Option<T::Native> + Sync,
) -> PrimitiveArray<T> {
    let missing = T::Native::MAX_TOTAL_ORDER;
    let values = filled(len, |rows, values| {
        values.iter_mut().zip(rows).for_each(|(value, at)| *value = get(at).unwrap_or(missing))
    });
    let all = PrimitiveArray::<T>::new(values.into(), None);
    let has_blank = all.values().par_chunks(JOB).any(|values| values.contains(&missing));
    let nulls = has_blank.then(|| BooleanArray::from_unary(&all, |value| value != missing).into_parts().0.into());
    PrimitiveArray::new(all.into_parts().1, nulls)
}

/// Arrow's `take`, which for numbers in rank order would spend its time waiting for memory on one thread.
pub fn rows_of(array: &dyn Array, rows: &UInt32Array) -> Result<ArrayRef, ArrowError> {
    if rows.null_count() > 0 {
        return take(array, rows, None);
    }
    downcast_primitive_array! {
        array => Ok(Arc::new(numbers(array, rows)?)),
        _ => take(array, rows, None),
    }
}

fn numbers<T: ArrowPrimitiveType>(
    array: &PrimitiveArray<T>,
    rows: &UInt32Array,
) -> Result<PrimitiveArray<T>, ArrowError> {
    let (from, order): (&[T::Native], &[u32]) = (array.values(), rows.values());
    let values = filled(order.len(), |some, values| {
        for (value, at) in values.iter_mut().zip(some) {
            order.get(at + AHEAD).inspect(|later| hints::prefetch(from, **later as usize));
            *value = from[order[at] as usize];
        }
    });
    let flags =
        array.nulls().map(|nulls| take(&BooleanArray::new(nulls.inner().clone(), None), rows, None)).transpose()?;
    let nulls = flags.map(|flags| flags.as_boolean().values().clone().into());
    Ok(PrimitiveArray::new(values.into(), nulls).with_data_type(array.data_type().clone()))
}
