/** What acts within one body, from springs to tearing. */
@Internal
@NullMarked
package app.wobble.physics.body;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
