//! A file's bytes where the system already has them, which spares as much fresh memory as the file is long.
//!
//! A plain mapping follows its file: a save during the run would change rows under the ranking, or end the process. So a
//! file is mapped only under a *lease*, by which Linux makes any program that opens it for writing wait for us. A thread
//! looks out for that, puts a copy in the mapping's place, and lets the writer go on.

use std::fs::File;
use std::io::Write;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, SystemTime};

use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_FIXED, MAP_PRIVATE, PROT_READ, PROT_WRITE, c_int};

use crate::parallel;

const LOOK_EVERY: Duration = Duration::from_millis(50);
/// A multiple of every size of page.
const PIECE: usize = 8 << 20;
/// `libc` lacks this command, and has the same number for it on all 64-bit systems that Rust supports.
const F_SETSIG: c_int = 10;

pub struct Mapping {
    /// Those of `shared`, kept at hand since every row asks for them.
    start: usize,
    len: usize,
    shared: Arc<Shared>,
}

struct Shared {
    pages: Pages,
    /// `None` once the pages are a copy. It is locked while they are being copied or written.
    lease: Mutex<Option<Lease>>,
}

impl Mapping {
    /// The file's bytes with `room` after them, and the file's length. `None` if it cannot be kept from changing.
    pub fn new(file: &File, room: usize) -> Option<(Mapping, usize)> {
        let lease = Lease::take(file)?;
        let file_len = usize::try_from(lease.stamp.0).ok()?;
        let pages = Pages::new(file_len.checked_add(room)?)?;
        let (start, len, flags) = (pages.start, pages.len, MAP_PRIVATE | MAP_FIXED);
        // SAFETY: this replaces pages of our own that nothing refers to yet. A private mapping never changes its file.
        let mapped = unsafe { libc::mmap(start as _, file_len, PROT_READ | PROT_WRITE, flags, file.as_raw_fd(), 0) };
        let shared = Arc::new(Shared { pages, lease: Mutex::new(Some(lease)) });
        let watched = Arc::downgrade(&shared);
        std::thread::Builder::new().spawn(move || watch(&watched)).ok().filter(|_| mapped != MAP_FAILED)?;
        // SAFETY: the advice only fetches pages. A disk that fails shows here as an error, and not later as a signal.
        let fetch = |piece: Range<usize>| unsafe {
            libc::madvise((start + piece.start) as _, piece.len(), libc::MADV_POPULATE_READ) == 0
        };
        let is_whole = !parallel::map(parallel::ranges(file_len, PIECE), fetch).contains(&false);
        is_whole.then_some((Mapping { start, len, shared }, file_len))
    }

    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the pages last as long as `shared`, and only `fill` changes what they hold.
        unsafe { std::slice::from_raw_parts(self.start as *const u8, self.len) }
    }

    pub fn fill(&mut self, range: Range<usize>, byte: u8) {
        let _no_copying = self.shared.lease();
        // SAFETY: as above; `&mut self` and the lock keep all readers away.
        let bytes = unsafe { std::slice::from_raw_parts_mut(self.start as *mut u8, self.len) };
        bytes[range].fill(byte);
    }
}

impl Shared {
    fn lease(&self) -> MutexGuard<'_, Option<Lease>> {
        self.lease.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Ends with the mapping, or once that no longer needs the file.
fn watch(shared: &Weak<Shared>) {
    loop {
        std::thread::sleep(LOOK_EVERY);
        let Some(shared) = shared.upgrade() else { return };
        let mut held = shared.lease();
        let Some(lease) = held.take_if(|lease| lease.is_wanted()) else { continue };
        // A writer waits only 45 seconds, so a process that was suspended can come too late. Its rows may then be
        // another table's, and no result is better than a wrong one.
        if shared.pages.become_a_copy().is_none() || !lease.end() {
            let _ = writeln!(
                std::io::stderr(),
                "error: a large table was saved while in use, and could not be kept; run again"
            );
            std::process::abort();
        }
        return;
    }
}

/// Memory that can be read and written, and is given back on drop.
struct Pages {
    start: usize,
    len: usize,
}

impl Pages {
    fn new(len: usize) -> Option<Pages> {
        // SAFETY: the system chooses an address that is not in use.
        let start = unsafe { libc::mmap(null_mut(), len, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) };
        (start != MAP_FAILED).then(|| Pages { start: start as usize, len })
    }

    /// Other threads may go on reading: they see the same bytes at the same addresses throughout.
    fn become_a_copy(&self) -> Option<()> {
        parallel::ranges(self.len, PIECE).try_for_each(|piece| {
            let (copy, place) = (Pages::new(piece.len())?, self.start + piece.start);
            // SAFETY: both ranges are ours and nobody writes them. The one takes the other's place in a single step.
            let moved = unsafe {
                std::ptr::copy_nonoverlapping(place as *const u8, copy.start as *mut u8, copy.len);
                let flags = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
                libc::mremap(copy.start as _, copy.len, copy.len, flags, place as *mut libc::c_void)
            };
            (moved != MAP_FAILED).then(|| std::mem::forget(copy))
        })
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: nothing refers to them any more.
        unsafe { libc::munmap(self.start as _, self.len) };
    }
}

struct Lease {
    file: File,
    /// The file's length and time when the lease began.
    stamp: (u64, SystemTime),
}

impl Lease {
    /// Linux refuses one if the file is another user's, or is open for writing.
    fn take(file: &File) -> Option<Lease> {
        let file = file.try_clone().ok().filter(is_local)?;
        // A writer is announced by a signal that would end the process. This one is ignored, and then none is sent.
        control(&file, F_SETSIG, libc::SIGURG)?;
        control(&file, libc::F_SETLEASE, libc::F_RDLCK)?;
        control(&file, libc::F_SETOWN, 0);
        let Some(stamp) = stamp(&file) else {
            control(&file, libc::F_SETLEASE, libc::F_UNLCK);
            return None;
        };
        Some(Lease { file, stamp })
    }

    fn is_wanted(&self) -> bool {
        control(&self.file, libc::F_GETLEASE, 0) != Some(libc::F_RDLCK)
    }

    /// Says whether the file has stayed as it was.
    fn end(self) -> bool {
        let was_held = control(&self.file, libc::F_SETLEASE, libc::F_UNLCK).is_some();
        was_held || stamp(&self.file) == Some(self.stamp)
    }
}

impl Drop for Lease {
    /// Closing is not enough while a forked process has the file too.
    fn drop(&mut self) {
        control(&self.file, libc::F_SETLEASE, libc::F_UNLCK);
    }
}

fn stamp(file: &File) -> Option<(u64, SystemTime)> {
    file.metadata().and_then(|about| Ok((about.len(), about.modified()?))).ok()
}

fn control(file: &File, command: c_int, argument: c_int) -> Option<c_int> {
    // SAFETY: each command in this file takes a number, and touches no memory.
    Some(unsafe { libc::fcntl(file.as_raw_fd(), command, argument) }).filter(|answer| *answer >= 0)
}

/// A lease does not stop another machine, or a virtual machine's host, from writing to a shared folder.
fn is_local(file: &File) -> bool {
    // ext4, XFS, Btrfs, F2FS, tmpfs and OverlayFS.
    const LOCAL: [u32; 6] = [0xEF53, 0x5846_5342, 0x9123_683E, 0xF2F5_2010, 0x0102_1994, 0x794C_7630];
    // SAFETY: the structure is plain numbers, and is all that the call writes.
    unsafe {
        let mut about: libc::statfs = std::mem::zeroed();
        libc::fstatfs(file.as_raw_fd(), &mut about) == 0 && LOCAL.contains(&(about.f_type as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mapping_keeps_its_bytes_whatever_becomes_of_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table");
        // The room lies within the file's last page, and after it.
        for len in [5000, 1 << 16, PIECE + 4090] {
            let mut expected = Vec::from_iter((0..len).map(|at| (at % 251) as u8));
            std::fs::write(&path, &expected).unwrap();
            let file = File::open(&path).unwrap();
            let Some((mut mapping, file_len)) = Mapping::new(&file, 128) else {
                return assert!(Lease::take(&file).is_none());
            };
            mapping.fill(len - 3..len + 128, b'x');
            assert!(file_len == len && std::fs::read(&path).unwrap() == expected);
            expected.splice(len - 3.., [b'x'; 131]);
            std::fs::write(&path, "shorter").unwrap();
            assert!(mapping.shared.lease().is_none() && mapping.bytes() == expected);
        }
    }

    #[test]
    fn a_file_that_is_open_for_writing_is_not_mapped() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), "a,b\n").unwrap();
        assert!(Mapping::new(&File::open(file.path()).unwrap(), 0).is_none());
    }
}
