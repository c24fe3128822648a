"""`python -m insuto`."""

from insuto.cli import main

if __name__ == "__main__":
    main()
