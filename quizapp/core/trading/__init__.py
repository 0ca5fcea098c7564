"""The trading games: making a market, betting and taking. Each decision is judged against the best one."""
