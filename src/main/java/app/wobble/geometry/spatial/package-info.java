/** Finds what lies near or within what: boxes, trees, grids and outlines. Its queries allocate little or nothing. */
@Internal
@NullMarked
package app.wobble.geometry.spatial;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
