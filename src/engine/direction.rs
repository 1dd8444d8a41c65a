/// A way across the board as the first player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Direction {
    Left,
    UpLeft,
    DownLeft,
    Up,
    Down,
    UpRight,
    DownRight,
    Right,
}

impl Direction {
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Files and ranks crossed by one step.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::UpLeft => (-1, 1),
            Self::DownLeft => (-1, -1),
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::UpRight => (1, 1),
            Self::DownRight => (1, -1),
            Self::Right => (1, 0),
        }
    }

    pub const fn from_offset(files: i8, ranks: i8) -> Option<Self> {
        Some(match (files.signum(), ranks.signum()) {
            (-1, 0) => Self::Left,
            (-1, 1) => Self::UpLeft,
            (-1, -1) => Self::DownLeft,
            (0, 1) => Self::Up,
            (0, -1) => Self::Down,
            (1, 1) => Self::UpRight,
            (1, -1) => Self::DownRight,
            (1, 0) => Self::Right,
            _ => return None,
        })
    }

    /// A diagonal's two straight parts.
    pub const fn parts(self) -> Option<[Self; 2]> {
        match self {
            Self::UpLeft => Some([Self::Up, Self::Left]),
            Self::DownLeft => Some([Self::Down, Self::Left]),
            Self::UpRight => Some([Self::Up, Self::Right]),
            Self::DownRight => Some([Self::Down, Self::Right]),
            Self::Left | Self::Up | Self::Down | Self::Right => None,
        }
    }

    /// The two directions at right angles to this one.
    pub const fn sides(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
            Self::UpLeft | Self::DownRight => [Self::UpRight, Self::DownLeft],
            Self::UpRight | Self::DownLeft => [Self::UpLeft, Self::DownRight],
        }
    }
}
