"""What an operator may watch. No label names a campaign, a fight or a person."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.sockets = Gauge("estoc_sockets", "Open websockets.", registry=registry)
        self.fights = Gauge("estoc_fights_in_memory", "Fights loaded on this server.", registry=registry)
        self.seconds = Histogram(
            "estoc_request_seconds",
            "From a request's arrival to its answer, the commit included.",
            buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
            registry=registry,
        )
        self.refusals = Counter("estoc_refusals", "Refusals, by code.", ["code"], registry=registry)
        self.dropped = Counter("estoc_slow_clients", "Clients dropped for not reading.", registry=registry)
