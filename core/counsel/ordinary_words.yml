# Words that look like a name, or stand before "service", and name nothing.
[a, an, the, this, that, these, those, its, their, our, your, each, every, any, one, "no", which, what, same, other,
 another, whole, single, only, first, last, of, in, "on", to, for, from, by, with, and, or, per, is, as, affected,
 failing, faulty, slow, slowest, healthy, degraded, upstream, downstream, dependent, calling, called, root, cause,
 suspect, suspected, backend, internal, external, e.g, i.e, and/or, i/o, microservice]
