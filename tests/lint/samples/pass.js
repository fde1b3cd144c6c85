/** @param {string[]} names */
export function greet(names) {
    for (const name of names) {
        if (name !== '') {
            document.body.append(name);
        }
    }
}
