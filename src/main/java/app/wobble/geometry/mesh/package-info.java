/** Regions of the plane, and the meshes of triangles that fill them. */
@Internal
@NullMarked
package app.wobble.geometry.mesh;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
