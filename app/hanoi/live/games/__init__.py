"""Games that are being played: who may act, in what order, and who gets told."""
