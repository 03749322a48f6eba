package dev.bugline.formatting.domain;

import com.google.common.base.CharMatcher;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.MustacheParseException;
import com.samskivert.mustache.Template;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds at start the tags that would fail only when some later ticket reaches them. */
final class TagCheck implements Mustache.Visitor {
    private static final List<String> TAGS =
            Stream.of(Field.values()).map(Field::tag).toList();

    private final String source;
    private boolean placesField;

    private TagCheck(String source) {
        this.source = source;
    }

    static void run(Template template, String source) {
        TagCheck check = new TagCheck(source);
        template.visit(check);
        if (!check.placesField) {
            throw new MustacheException("it places no field, such as {{report}}, so every ticket would be the same");
        }
    }

    @Override
    public void visitText(String text) {}

    @Override
    public void visitVariable(String name) {
        requireField(name);
        placesField = true;
    }

    @Override
    public boolean visitSection(String name) {
        requireField(name);
        return true;
    }

    @Override
    public boolean visitInvertedSection(String name) {
        return visitSection(name);
    }

    @Override
    public boolean visitInclude(String name) {
        throw fault("A template cannot include another ('" + name + "')", name);
    }

    @Override
    public boolean visitParent(String name) {
        return visitInclude(name);
    }

    @Override
    public boolean visitBlock(String name) {
        return true;
    }

    private void requireField(String name) {
        if (!TAGS.contains(name)) {
            throw fault("There is no field '" + name + "' (there are: " + String.join(", ", TAGS) + ")", name);
        }
    }

    private MustacheException fault(String problem, String name) {
        Matcher tag = Pattern.compile("\\{\\{[#^>&{<\\s]*+" + Pattern.quote(name) + "\\s*+}}")
                .matcher(source);
        int at = tag.find() ? tag.start() : Math.max(0, source.indexOf(name));
        return new MustacheParseException(problem, CharMatcher.is('\n').countIn(source.substring(0, at)) + 1);
    }
}
