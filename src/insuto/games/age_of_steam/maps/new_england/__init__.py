"""New England: two players, no auction, whole links only and three move turns."""
