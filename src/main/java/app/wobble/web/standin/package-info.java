/** Classes that take the place of others in the WebAssembly build. */
@Internal
@NullMarked
package app.wobble.web.standin;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
