/** The JavaScript module, and the web page that holds it. */
@Internal
@NullMarked
package app.wobble.export.page;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
