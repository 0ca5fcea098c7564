"""A terminal trainer for trading and quant-research interviews."""

__version__ = "0.1.0"
