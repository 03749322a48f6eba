package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways to join a name to its value. Each pattern runs from the name's end to the value's start. */
enum Notation {
    /** Name and value as two fields: in XML, in JSON, or in a container's environment. */
    FIELDS("(?:QUOTE?,?\\s{1,40}+(?:type=QUOTE\\w{1,20}QUOTE )?|QUOTE,)QUOTE?(?i:value)QUOTE? ?[:=] ?"),
    ELEMENT(
            "(?:</(?:name|key)>\\s{0,40}+<(?:value|string)>|QUOTE?(?: [\\w:]{1,20}+=\"[^\"<>\\n]{0,80}+\"){0,3}>(?:\\s{0,40}+<value>)?)"
                    + "\\s{0,40}+(?:<!\\[CDATA\\[)?(?=[^<\\n]{1,4096}+\\s{0,40}+</)"),
    /** As in the environment, a query or a connection string. */
    TIGHT("]?(?:=(?![=>~\\s]|\\.\\.\\.)|%3[Dd]|\\\\u003d)"),
    /** As in source code, or an INI file. */
    ASSIGNED("CLOSE(?: ?: ?[\\w&]{1,16}+\\??(?= ?= ?QUOTE))?[ \\t]{0,40}+(?::=|=>|=(?![=~]))[ \\t]{0,40}+"),
    /** One word on the next line that is not empty, as an issue form writes an answer under its heading. */
    BELOW("(?: \\([\\w ]{1,20}\\))?[:*]{0,4}+[ \\t]{0,8}+\\r?\\n\\s{0,40}+(?:```\\w{0,12}+\\r?\\n)?+"
            + "(?=[^\\s#*<\\[|][^\\s:=(]{0,255}+={0,2}+[ \\t]{0,8}+(?:\\r?\\n|\\z))"),
    /** As in YAML, JSON, a header or a label in prose. */
    LABELLED("CLOSE(?: \\([\\w ]{1,20}\\))? ?[:：](?![:/])(?:\\*\\*(?!\\*)|__?(?= ))?[ \\t\u00a0]{0,40}+"
            + "(?:\\r?\\n[ \\t]{0,40}+(?=[^\\s\\d]{0,40}+\\d)(?=[^\\s:=(]{1,256}+(?:\\r?\\n|\\z)))?"),
    CELL("CLOSE[ \\t]{0,80}+\\|(?!\\|)[ \\t]{0,80}+"),
    SETTER("\\((?=QUOTE)"),
    /** Two strings in a call or an array. */
    PAIR("QUOTE,\\s{0,40}+(?=QUOTE)"),
    /** After a command's option, or in a sentence. */
    SPACED("(?:\\*\\*)?(?: (?:is|was|es|era|-):?)?[ \\t]{1,8}+");

    private final Pattern joint;

    Notation(String regex) {
        this.joint = Pattern.compile(
                regex.replace("CLOSE", "(?:QUOTE|`)?(?:]|\\*{1,2}+)?").replace("QUOTE", "(?:\\\\{0,7}+[\"']|&quot;)"));
    }

    /** Where the value starts, or null if the name is not followed by this notation. */
    @Nullable
    Integer valueStart(Scan scan, Name name) {
        Matcher match = scan.match(joint, name.end());
        return match == null ? null : match.end();
    }
}
