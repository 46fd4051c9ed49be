export default (): string => "<!doctype html><title>Relay to CPU</title>";
