"""What can go wrong with the database, in words for whoever runs the site."""


class StoreError(Exception):
    """The database could not be opened, read or written."""


class Conflict(StoreError):
    """Another writer changed the same thing first."""


class Unavailable(StoreError):
    """It is full, locked, damaged or out of reach, so any other write would fail too."""
