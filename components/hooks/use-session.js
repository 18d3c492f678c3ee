import { useEffect, useState } from 'react';
/** The live value of a session item, or undefined while it loads. The item must be the same object on each render. */
export function useSession(item) {
    const [held, setHeld] = useState();
    useEffect(() => {
        let outdated = false;
        const unwatch = item.watch((value) => {
            outdated = true;
            setHeld({ item, value });
        });
        void item.get().then((value) => outdated || setHeld({ item, value }));
        return () => {
            outdated = true;
            unwatch();
        };
    }, [item]);
    return held?.item === item ? held.value : undefined;
}
