/** What is measured and drawn over the scene, such as strain and trails. */
@Internal
@NullMarked
package app.wobble.editor.instruments;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
