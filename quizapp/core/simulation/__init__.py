"""Random trials, summed up in bounded memory."""
