/** Where a service's calls go, by what route, and with what key. Nothing here uses the network. */
import { UserError } from '../base/errors';
import { SERVICES, type ServiceName } from './services';

/** What the editor knows of its user, and prefers to the environment. No folder's file adds to it. */
export interface Access {
  keys?: Partial<Record<ServiceName, string>>;
  addresses?: Partial<Record<ServiceName, string>>;
  proxy?: string;
}

export interface Endpoint {
  title: string;
  /** It ends in a slash. */
  address: URL;
  key?: string;
  gapMs: number;
  /** How long the service may stay silent. */
  timeoutMs: number;
  /** The proxy that leads to an address, if any. Throws if the address must not be called. */
  route: (url: URL) => URL | undefined;
}

const TIMEOUT_SECONDS = 60;

export function endpointOf(name: ServiceName, access: Access = {}, env = process.env): Endpoint {
  const { title, address: usual, gapMs, key: rule } = SERVICES[name];
  const variable = `SEQUITUR_${name.toUpperCase()}_URL`;
  const address = webAddress(access.addresses?.[name] || env[variable] || usual);
  if (!address || address.username || address.password || address.search) {
    throw new UserError(`The address set for ${title} is not of the form ${usual}. Correct it.`);
  }
  address.pathname = address.pathname.replace(/\/?$/, '/');

  const key = (rule && (access.keys?.[name] || env[rule.variable])?.trim()) || undefined;
  if (key && !/^[!-~]+$/.test(key)) {
    throw new UserError(`Your ${title} key holds a space or an odd character. Enter it again.`);
  }
  const isOwn = address.protocol === 'https:' && rule?.domains.some((d) => isWithin(address, d));
  if (key && !isOwn && !isLoopback(address)) {
    throw new UserError(
      `Your ${title} key is sent only to ${title} itself, and not to ${address.origin}. Remove that address (${variable}, or the editor's setting).`,
    );
  }

  const route = (url: URL) => {
    // A proxy can read whatever is not encrypted.
    const proxy = key && url.protocol === 'http:' ? undefined : proxyFor(url, access, env);
    const outside = [url, proxy].find((hop) => hop && !isLoopback(hop));
    if (env.SEQUITUR_OFFLINE && outside) {
      throw new UserError(`SEQUITUR_OFFLINE is set, so ${outside.host} was not called. Unset it.`);
    }
    return proxy;
  };
  const seconds = Number(env.SEQUITUR_TIMEOUT) > 0 ? Number(env.SEQUITUR_TIMEOUT) : TIMEOUT_SECONDS;
  return { title, address, key, gapMs: gapMs[key ? 1 : 0], timeoutMs: 1000 * seconds, route };
}

function proxyFor(url: URL, access: Access, env: NodeJS.ProcessEnv): URL | undefined {
  const setting = (name: string) => env[name] || env[name.toUpperCase()] || '';
  const text = access.proxy || setting(url.protocol === 'https:' ? 'https_proxy' : 'http_proxy');
  const isExempt = (host: string) =>
    host === '*' || host === url.host || isWithin(url, host.replace(/^\*?\./, ''));
  const exempt = setting('no_proxy').toLowerCase();
  if (!text || exempt.split(/[\s,]+/).some(isExempt)) return undefined;
  const proxy = webAddress(text.includes('://') ? text : `http://${text}`);
  // The text is not quoted, since it may hold a password.
  if (!proxy) throw new UserError('Your proxy is not of the form http://HOST:PORT. Correct it.');
  return proxy;
}

function webAddress(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function isWithin({ hostname }: URL, domain: string): boolean {
  return domain !== '' && `.${hostname}`.endsWith(`.${domain}`);
}

function isLoopback({ hostname }: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
