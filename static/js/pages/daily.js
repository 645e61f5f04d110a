const now = new Date();
const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

location.replace(`/daily/${today.toISOString().slice(0, 10)}`);
