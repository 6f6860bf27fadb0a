/** Runs a workload in Wobble or in a peer, and times it. */
@NullMarked
package app.wobble.bench.engines;

import org.jspecify.annotations.NullMarked;
