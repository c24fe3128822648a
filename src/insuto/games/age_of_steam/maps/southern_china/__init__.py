"""Southern China: the state owns the railways, and a company may hold only four lines."""
