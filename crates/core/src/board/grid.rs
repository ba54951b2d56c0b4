//! Rectangular boards of any size.

use super::{Error, Result, require};
use core::ops::Range;

/// The size of a grid, and the distance from the start of one row to the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    cols: usize,
    stride: usize,
}

impl Shape {
    /// The most rows, and the most columns, that a grid may have.
    pub const MAX_SIZE: usize = 4096;

    /// The shape of `rows` by `cols` cells, whose rows start `stride` bytes apart.
    ///
    /// ```
    /// # use boardray_core::{Error, Shape};
    /// assert!(Shape::new(10, 10, 11).is_ok());
    /// assert_eq!(Shape::new(10, 10, 9), Err(Error::Stride));
    /// ```
    ///
    /// # Errors
    /// [`Error::GridSize`] for a side of 0 or above [`Self::MAX_SIZE`], [`Error::Stride`] for a
    /// stride below `cols`, and [`Error::Length`] for one that is too large for any buffer.
    pub fn new(rows: usize, cols: usize, stride: usize) -> Result<Self> {
        let sides = 1..=Self::MAX_SIZE;
        require(sides.contains(&rows) && sides.contains(&cols), Error::GridSize)?;
        require(stride >= cols, Error::Stride)?;
        require(isize::try_from(rows.saturating_mul(stride)).is_ok(), Error::Length)?;
        Ok(Self { rows, cols, stride })
    }

    /// The number of rows.
    ///
    /// ```
    /// # use boardray_core::Shape;
    /// assert_eq!(Shape::new(4, 6, 7)?.rows(), 4);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    ///
    /// ```
    /// # use boardray_core::Shape;
    /// assert_eq!(Shape::new(4, 6, 7)?.cols(), 6);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// The number of bytes from the start of one row to the start of the next.
    ///
    /// ```
    /// assert_eq!(boardray_core::Shape::new(4, 6, 7).map(|shape| shape.stride()), Ok(7));
    /// ```
    pub const fn stride(self) -> usize {
        self.stride
    }

    /// The number of bytes from the first cell to the last, both included.
    ///
    /// ```
    /// # use boardray_core::Shape;
    /// assert_eq!(Shape::new(4, 6, 7)?.span(), 27);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub const fn span(self) -> usize {
        (self.rows - 1) * self.stride + self.cols
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn row_range(self, row: usize) -> Option<Range<usize>> {
        (row < self.rows).then(|| row * self.stride..row * self.stride + self.cols)
    }
}

/// What holds a grid's cells: a `&[u8]`, a `Vec<u8>` or the like. It lends a row at a time, since
/// the bytes between the rows of a grid from C may be another thread's.
pub trait Bytes {
    /// These bytes, if it has them.
    fn part(&self, range: Range<usize>) -> Option<&[u8]>;

    #[doc(hidden)]
    #[inline(always)]
    fn grid_row(&self, shape: Shape, row: usize) -> Option<&[u8]> {
        self.part(shape.row_range(row)?)
    }
}

/// [`Bytes`] that can be changed.
pub trait BytesMut: Bytes {
    /// These bytes, if it has them.
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut [u8]>;

    #[doc(hidden)]
    #[inline(always)]
    fn grid_row_mut(&mut self, shape: Shape, row: usize) -> Option<&mut [u8]> {
        self.part_mut(shape.row_range(row)?)
    }
}

impl<T: AsRef<[u8]>> Bytes for T {
    fn part(&self, range: Range<usize>) -> Option<&[u8]> {
        self.as_ref().get(range)
    }
}

impl<T: AsRef<[u8]> + AsMut<[u8]>> BytesMut for T {
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut [u8]> {
        self.as_mut().get_mut(range)
    }
}

/// A board of any size.
#[derive(Clone, Copy, Debug)]
pub struct Grid<B> {
    bytes: B,
    shape: Shape,
}

impl<B: Bytes> Grid<B> {
    /// The grid whose cells lie in `bytes` as `shape` says.
    ///
    /// ```
    /// # use boardray_core::{Shape, Grid};
    /// let lines = Grid::new(b".WB\nBW.", Shape::new(2, 3, 4)?)?;
    /// assert_eq!(lines.row(1), b"BW.");
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Length`] if the bytes are too few for the shape.
    pub fn new(bytes: B, shape: Shape) -> Result<Self> {
        let grid = Self { bytes, shape };
        require(!grid.row(shape.rows - 1).is_empty(), Error::Length)?;
        Ok(grid)
    }

    /// The grid's shape.
    ///
    /// ```
    /// # use boardray_core::{Shape, Grid};
    /// let lines = Grid::new(b".WB\nBW.", Shape::new(2, 3, 4)?)?;
    /// assert_eq!(lines.shape().cols(), 3);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells of a row; none if there is no such row.
    ///
    /// ```
    /// # use boardray_core::{Shape, Grid};
    /// let lines = Grid::new(b".WB\nBW.", Shape::new(2, 3, 4)?)?;
    /// assert_eq!([lines.row(0), lines.row(2)], [&b".WB"[..], b""]);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u8] {
        self.checked_row(row).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn checked_row(&self, row: usize) -> Option<&[u8]> {
        self.bytes.grid_row(self.shape, row)
    }

    /// The cell at a row and column, if that is on the board.
    ///
    /// ```
    /// # use boardray_core::{Shape, Grid};
    /// let lines = Grid::new(b".WB\nBW.", Shape::new(2, 3, 4)?)?;
    /// assert_eq!([lines.cell((1, 0)), lines.cell((0, 3))], [Some(b'B'), None]);
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn cell(&self, (row, col): (i32, i32)) -> Option<u8> {
        self.row(row as usize).get(col as usize).copied()
    }
}

impl<B: BytesMut> Grid<B> {
    /// The cells of a row, to change; none if there is no such row.
    ///
    /// ```
    /// # use boardray_core::{Shape, Grid};
    /// let mut cells = *b"......";
    /// Grid::new(&mut cells, Shape::new(2, 3, 3)?)?.row_mut(1).fill(b'W');
    /// assert_eq!(&cells, b"...WWW");
    /// # Ok::<(), boardray_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [u8] {
        self.bytes.grid_row_mut(self.shape, row).unwrap_or_default()
    }

    pub(crate) fn fill(&mut self, run: Range<usize>, letter: u8) {
        self.bytes.part_mut(run).unwrap_or_default().fill(letter);
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, (row, col): (i32, i32), letter: u8) {
        if let Some(cell) = self.row_mut(row as usize).get_mut(col as usize) {
            *cell = letter;
        }
    }
}
