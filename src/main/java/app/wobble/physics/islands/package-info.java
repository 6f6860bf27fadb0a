/** Which bodies can meet, and the substeps, sleep and thread of each such group. */
@Internal
@NullMarked
package app.wobble.physics.islands;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
