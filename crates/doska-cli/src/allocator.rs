//! The system's allocator, with huge pages for large blocks.
//!
//! Touching fresh memory 4 KiB at a time takes nearly half of the time to solve a large board from
//! a file. Many Linux systems hand out huge pages only to a program that asks.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

/// Two huge pages, so that a block holds a whole one wherever it starts.
const LARGE: usize = 4 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

// SAFETY: every call goes to `System` unchanged, and the advice changes no byte.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !block.is_null() {
        // SAFETY: `sysconf` only reads. The advice covers the pages of a live block, leaves their
        // contents alone, and may fail without harm.
        unsafe {
            let margin = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(block.wrapping_sub(margin).cast(), margin + size, libc::MADV_HUGEPAGE);
        }
    }
    block
}
