/** What is measured and drawn over a scene, such as forces, strain and trails, in the editor and in exports alike. */
@Internal
@NullMarked
package app.wobble.instruments;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
