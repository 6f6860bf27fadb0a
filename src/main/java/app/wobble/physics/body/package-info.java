/** Internal: what acts within one body, from springs to tearing. */
@NullMarked
package app.wobble.physics.body;

import org.jspecify.annotations.NullMarked;
