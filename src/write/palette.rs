//! The colours of tiers, from the best on. A tier's name is always shown too, so no colour carries meaning alone.

pub struct Colour {
    /// Behind dark text.
    pub pale: u32,
    /// In a chart.
    pub strong: u32,
    /// Of a terminal's 256; each reads on black and on white.
    pub terminal: u8,
}

pub const PALETTE: [Colour; 8] = [
    Colour { pale: 0xFDE68A, strong: 0xD9A406, terminal: 178 },
    Colour { pale: 0xDDE3EC, strong: 0x6F7F96, terminal: 103 },
    Colour { pale: 0xF6CFB0, strong: 0xB8672E, terminal: 166 },
    Colour { pale: 0xC7E0FB, strong: 0x3B86D6, terminal: 32 },
    Colour { pale: 0xC9EDD2, strong: 0x37A058, terminal: 34 },
    Colour { pale: 0xE2D6FA, strong: 0x8A66D9, terminal: 135 },
    Colour { pale: 0xFAD2DE, strong: 0xD65A84, terminal: 168 },
    Colour { pale: 0xC3ECEB, strong: 0x239C9A, terminal: 37 },
];

pub fn index(tier: usize) -> usize {
    tier % PALETTE.len()
}
