"""Ireland: brown cities, sea links, and Deurbanization in place of Urbanization."""

from insuto.kernel.options import Option

OPTIONS = (Option("locomotive", "twice", ("twice", "temporary"), maps=("ireland",)),)
