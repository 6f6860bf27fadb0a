/** Internal: what is measured and drawn over the scene, such as strain and trails. */
@NullMarked
package app.wobble.editor.instruments;

import org.jspecify.annotations.NullMarked;
