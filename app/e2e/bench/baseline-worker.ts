import { study } from './baseline.ts';

addEventListener('message', (event: MessageEvent<Parameters<typeof study>>) => postMessage(study(...event.data)));
