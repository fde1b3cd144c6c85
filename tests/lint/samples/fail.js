export function untyped(name) { /* BREACH */
    return name;
}

/** @param {string} name */
export function greet(name) {
    document.body.innerHTML = name; /* BREACH */
    document.getElementById(name).remove(); /* BREACH */
    document.title = name.length; /* BREACH */
    document.title = name.replaceAll('a', 'b'); /* BREACH */
    return name ? 1 : 0; /* BREACH */
}

/** @param {string[]} names */
export function nest(names) {
    for (const name of names) {
        for (const letter of name) {
            if (letter) { /* BREACH */
                document.body.append(letter);
            }
        }
    }
}
