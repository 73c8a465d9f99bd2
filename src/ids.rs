//! Numbers that stand for things. Each kind has its own type, so that a row is never used as a position, nor one
//! kind of column as another.

use std::ops::Range;

macro_rules! ids {
    ($($(#[$doc:meta])* struct $name:ident($int:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::Zeroable)]
        #[repr(transparent)]
        pub struct $name($int);

        impl Id for $name {
            /// The limits on tables and rules keep every index within its type.
            #[inline(always)]
            fn new(index: usize) -> $name {
                debug_assert!(<$int>::try_from(index).is_ok());
                $name(index as $int)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl From<usize> for $name {
            #[inline(always)]
            fn from(index: usize) -> $name {
                $name::new(index)
            }
        }

        impl From<$name> for usize {
            #[inline(always)]
            fn from(id: $name) -> usize {
                id.index()
            }
        }
    )*};
}

ids! {
    /// A row of the table, in the order of the input.
    struct Row(u32);
    /// A place in one ranking's sorted order of all rows.
    struct Position(u32);
    /// One of the groups that a ranking ranks apart, in their sorted order.
    struct GroupId(u32);
    /// A tier of one award, from the best.
    struct TierId(u16);
    /// A column of the table.
    struct InputColumn(u32);
    /// A formula, ranking or award of the rules.
    struct NewColumn(u32);
    /// A column of the result, from the left.
    struct OutputColumn(u32);
}

/// A column that the rules can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ColumnRef {
    Input(InputColumn),
    New(NewColumn),
}

impl ColumnRef {
    pub fn as_input(self) -> Option<InputColumn> {
        match self {
            ColumnRef::Input(column) => Some(column),
            ColumnRef::New(_) => None,
        }
    }

    pub fn as_new(self) -> Option<NewColumn> {
        match self {
            ColumnRef::Input(_) => None,
            ColumnRef::New(column) => Some(column),
        }
    }
}

pub trait Id: Copy {
    fn new(index: usize) -> Self;

    fn index(self) -> usize;

    /// The first `count` of them.
    #[inline(always)]
    fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count).map(Self::new)
    }

    #[inline(always)]
    fn plus(self, steps: usize) -> Self {
        Self::new(self.index() + steps)
    }

    fn before(self) -> Option<Self> {
        self.index().checked_sub(1).map(Self::new)
    }
}

/// What a range of plain numbers can do. The standard library keeps that for its own types.
pub trait IdRange<I: Id> {
    fn indexes(&self) -> Range<usize>;

    #[inline(always)]
    fn iter(&self) -> std::iter::Map<Range<usize>, fn(usize) -> I> {
        self.indexes().map(I::new)
    }

    #[inline(always)]
    fn size(&self) -> usize {
        self.indexes().len()
    }
}

impl<I: Id> IdRange<I> for Range<I> {
    #[inline(always)]
    fn indexes(&self) -> Range<usize> {
        self.start.index()..self.end.index()
    }
}
