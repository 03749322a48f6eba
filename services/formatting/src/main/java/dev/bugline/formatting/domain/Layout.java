package dev.bugline.formatting.domain;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.bugline.platform.domain.BuglineException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A checked Mustache template for descriptions. It sees only the fields' text, so it can call no code and read no file. */
public final class Layout {
    private static final String STANDARD = """
            {{#notice}}
            {{notice}}

            {{/notice}}
            {{#report}}
            {{report}}

            {{/report}}
            """
            + Stream.of(Field.ACCEPTANCE, Field.PLAN, Field.CODE, Field.RELATED, Field.ALTERNATIVES, Field.DETAILS)
                    .map(field -> "{{#@}}\n## {{@-heading}}\n\n{{@}}\n\n{{/@}}\n".replace("@", field.tag()))
                    .collect(Collectors.joining())
            + "---\n\n{{source}}\n";

    private final Template template;

    private Layout(Template template) {
        this.template = template;
    }

    public static Layout standard() {
        return of("the standard template", STANDARD);
    }

    /** Throws a {@link BuglineException} that gives the name and the line when the template cannot work. */
    public static Layout of(String name, String source) {
        try {
            Template template = Mustache.compiler()
                    .escapeHTML(false)
                    .emptyStringIsFalse(true)
                    .withCollector(new MapsOnly())
                    .compile(source);
            TagCheck.run(template, source);
            return new Layout(template);
        } catch (MustacheException e) {
            throw new BuglineException(
                    name + ": " + String.valueOf(e.getMessage()).replace(" @ line ", ", on line "), e);
        }
    }

    String render(Map<Field, String> fields) {
        Map<String, String> byTag = new HashMap<>();
        fields.forEach((field, text) -> byTag.put(field.tag(), text));
        return template.execute(byTag).stripTrailing();
    }

    /** The library's default would also call methods by reflection. */
    private static final class MapsOnly extends BasicCollector {
        @Override
        public <K, V> Map<K, V> createFetcherCache() {
            return new ConcurrentHashMap<>();
        }
    }
}
